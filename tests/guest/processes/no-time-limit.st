"nil is no time limit, wherever one is taken."

soon := [:action | [1 milliSeconds wait. action value] fork].
([1] valueWithin: nil onTimeout: [2]) printNl.  "=> 1"
([1] valueWithinMilliseconds: nil onTimeout: [2]) printNl.  "=> 1"
([1] promise valueWithin: nil) printNl.  "=> 1"
([1] promise valueWithin: nil onTimeout: [2]) printNl.  "=> 1"
((soon value: [1]) joinWithin: nil) printNl.  "=> true"

signalled := [ | semaphore | semaphore := Semaphore new. soon value: [semaphore signal]. semaphore].
{signalled value wait: nil. signalled value waitTimeoutMilliseconds: nil.
 signalled value waitTimeoutMSecs: nil. signalled value waitTimeoutSeconds: nil} printNl.
"=> #(false false false false)"
{signalled value wait: nil onCompletion: [1] onTimeout: [2].
 signalled value waitTimeoutMilliseconds: nil onCompletion: [1] onTimeout: [2].
 signalled value waitTimeoutSeconds: nil onCompletion: [1] onTimeout: [2]} printNl.  "=> #(1 1 1)"

queue := SharedQueue new.
soon value: [queue nextPut: 1].
(queue nextWithin: nil onTimeout: [2]) printNl.  "=> 1"

events := DTrace subscribe: 'dtrace' capacity: 1.
soon value: [dtrace('now')].
(events nextWithin: nil) probe printNl.  "=> #dtrace"
events close.

supervisor := Supervisor oneForOne stopTimeout: nil; start.
begun := Semaphore new.
supervisor child: #slow do: [[begun signal. Process receive] ensure: [1 milliSeconds wait. 'done' displayNl]].
begun wait.
supervisor stop.  "=> done"

server := HttpServer new get: '/' do: [:request | 'hello']; yourself.
server limits headerTimeout: nil; bodyTimeout: nil; idleTimeout: nil; writeTimeout: nil;
    shutdownTimeout: nil.
server listenOn: 0.
(HttpClient new timeout: nil; get: 'http://127.0.0.1:' , server port printString) body printNl.
"=> 'hello'"
server stop.

TestCase subclass: Patient [
    defaultTimeLimit [ ^nil ]
    testWaits [ 1 milliSeconds wait. self should: [1] notTakeMoreThanMilliseconds: nil ]
]
(Patient run: #testWaits) outcomes first verdict printNl.  "=> #passed"
