"A deadlock is reported with what each process waits for."

left := Mutex new.
right := Mutex new.
[right critical: [Processor yield. left critical: []]] forkNamed: 'rival'.
[SharedQueue new next] forkNamed: 'reader'.
[Generator on: [:out | Semaphore new wait]] forkNamed: 'maker'.
'before' displayNl.  "=> before"
left critical: [Processor yield. right critical: []].

"stderr: deadlock.st:9:40: deadlock: <0.1.0> main waits for a Mutex, and nothing can wake it"
"stderr: <0.2.0> rival waits for a Mutex"
"stderr: <0.3.0> reader waits for a SharedQueue"
"stderr: <0.4.0> maker waits for a Generator"
"exit: 1"
