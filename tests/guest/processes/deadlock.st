"A deadlock is reported with what each process waits for."

left := Mutex new.
right := Mutex new.
[right critical: [Processor yield. left critical: []]] forkNamed: 'rival'.
[SharedQueue new next] forkNamed: 'reader'.
[Generator on: [:out | Semaphore new wait]] forkNamed: 'maker'.
'before' displayNl.  "=> before"
left critical: [Processor yield. right critical: []].

"stderr: deadlock.st:9:40: deadlock: <0.1.0> main waits for the Mutex right, held by <0.2.0> rival, and nothing can wake it"
"stderr: <0.2.0> rival waits for the Mutex left, held by <0.1.0> main"
"stderr: <0.3.0> reader waits for a SharedQueue"
"stderr: <0.4.0> maker waits for a Generator"
"stderr: these wait for each other: <0.1.0> -> <0.2.0> -> <0.1.0>"
"exit: 1"
