"A call waits for its answer, a cast does not, and an error in a handler goes to the caller."
"options: --virtual-clock"

log := OrderedCollection new.
db := Service named: #db workers: 2.
db
    on: #twice do: [:n | 2 * n];
    on: #slowly do: [:text | 10 milliSeconds wait. log add: text];
    on: #divide do: [:n | 1 / n];
    on: #halt do: [Halt now].
([db call: #twice with: 1] on: ServiceStopped do: [:e | e messageText]) displayNl.  "=> The service db is not running"
db start.

db printNl.  "=> a Service(#db)"
((Service named: #db) == db) printNl.  "=> true"
(db call: #twice with: 21) printNl.  "=> 42"
([db call: #divide with: 0] on: ZeroDivide do: [:e | e class]) printNl.  "=> ZeroDivide"
([db call: #halt] on: Halt do: [:e | e class]) printNl.  "=> Halt"
([db call: #thrice with: 1] on: UnknownOperation do: [:e | e messageText]) displayNl.
"=> The service db has no operation #thrice. It has #(#divide #halt #slowly #twice)"
([db call: #slowly with: 'late' timeout: 1 milliSeconds] on: TimedOut do: [:e | e messageText]) displayNl.
"=> db.slowly had not answered after 1 ms"

db cast: #slowly with: 'a'; cast: #slowly with: 'b'; cast: #divide with: 0.  "stderr: db.divide failed: ZeroDivide"
log size printNl.  "=> 0"
db on: #twice do: [:n | 'replaced'].
(db call: #twice with: 1) displayNl.  "=> replaced"

"Stopping finishes what was taken, and a service can start again."
db cast: #slowly with: 'c'; stop.
log sorted asArray printNl.  "=> #('a' 'b' 'c' 'late')"
(Service named: #db) printNl.  "=> nil"
(db start; call: #divide with: 2) printNl.  "=> (1/2)"

complaintOf := [:block | (block on: Error do: [:e | e messageText]) displayNl].
complaintOf value: [Service named: #db workers: 0].  "=> Expected a count from 1 to 1000000, not 0"
complaintOf value: [Service named: 'a.b' workers: 1].
"=> A service's name has no dot, and #http is taken, so it cannot be #'a.b'"
complaintOf value: [db on: 'two words' do: []].  "=> A name has letters, digits, _, - and :, unlike 'two words'"
complaintOf value: [db on: #x do: 3].  "=> A handler is a block that takes the argument, not 3"
complaintOf value: [db start].  "=> a Service(#db) is running already"
complaintOf value: [db adaptEvery: 1 second].  "=> A controller needs workersBetween:and: and objectiveP95: first"
complaintOf value: [db objectiveP95: 50].  "=> Expected a Duration, such as 50 milliSeconds, not 50"
