"A trace has the bursts, waits, locks and calls of a request, and none of its queueing."
"options: --virtual-clock"
"no stress: it counts instructions as time"

Object subclass: Till [
    | lock |
    initialize [ lock := Mutex new ]
    ring [ lock critical: [3 milliSeconds wait] ]
]

till := Till new.
clerk := [[Process receive reply: 1] repeat] spawn.
db := (Service named: #db workers: 1)
    on: #query do: [5 milliSeconds wait];
    on: #audit do: [];
    on: #count do: [:n | n > 0 ifTrue: [db cast: #count with: n - 1]];
    start.
api := (Service named: #api workers: 10)
    on: #get do: [till ring. Mutex new critical: []. clerk call: 1. db call: #query; cast: #audit];
    queueLimit: 50;
    workersBetween: 2 and: 20;
    objectiveP95: 30 milliSeconds;
    start.

model := PerformanceModel extractDuring: [
    1 to: 10 do: [:each | api cast: #get].
    2 seconds wait].
file := Json parse: model json.
operationOf := [:service :name | (((file at: 'services') at: service) at: 'operations') at: name].
outline := [:trace |
    ' ' join: (trace reject: [:step | step includesKey: 'cpu'] thenCollect: [:step |
        step keys first , ':' , (step values first in: [:it | it isNumber ifTrue: [it rounded printString] ifFalse: [it]])])].

"All ten came at once, and so queued for the lock and for db. Yet their traces are alike."
(((operationOf value: 'api' value: 'get') at: 'traces') collect: outline) asSet asArray printNl.
"=> #('lock:Till>>ring wait:3 unlock:Till>>ring call:db.query cast:db.audit')"
(((operationOf value: 'db' value: 'query') at: 'traces') collect: outline) asSet asArray printNl.  "=> #('wait:5')"
(((operationOf value: 'api' value: 'get') at: 'observed') at: 'p95_ms') rounded printNl.  "=> 53"

load := (file at: 'workload') first.
{(file at: 'workload') size. load at: 'operation'. (load at: 'rate') rounded. (load at: 'arrivals') at: 'counts'} printNl.
"=> #(1 'api.get' 5 #(10 0))"
(#('workers' 'queue' 'priority') collect: [:each | ((file at: 'services') at: 'api') at: each]) printNl.  "=> #(10 50 40)"
(Json print: ((file at: 'adaptation') at: 'bounds')) displayNl.  "=> {""api"":{""workers"":[2,20]}}"

"What is saved reads back the same. A save that fails leaves no file."
folder := FileSystem memory root.
model saveAs: folder / 'model.json'.
((PerformanceModel fromFile: folder / 'model.json') json = model json) printNl.  "=> true"
([model saveAs: '/no/such/folder/model.json'] on: ModelError do: [:e | e messageText]) displayNl.
"=> Cannot save /no/such/folder/model.json: No such file or directory"
([model with: 'services.db.workers' setTo: 0] on: ModelError do: [:e | e messageText]) displayNl.
"=> services.db.workers: expected a whole number from 1 to 1000000, but found 0"
((model scaleLoadBy: 50) predict at: 'stable') printNl.  "=> true"
(((model with: 'services.api.queue' setTo: nil) scaleLoadBy: 50) predict at: 'stable') printNl.  "=> false"

"Recursion is no cycle in the model, and its load is kept."
model := PerformanceModel extractDuring: [db cast: #count with: 3. 1 second wait].
(((model predict at: 'operations') at: 'db.count') at: 'throughput') rounded printNl.  "=> 4"

"A busy process that serves no request stays as it is when the load grows."
chore := [[1 to: 100000 do: [:each | each]. 1 milliSeconds wait] repeat] forkAt: 30 named: 'chore'.
model := PerformanceModel extractDuring: [10 timesRepeat: [db call: #query]].
chore terminate.
seen := (((Json parse: model json) at: 'hosts') at: 'a') at: 'observed'.
predicted := (((model scaleLoadBy: 1/4) predict) at: 'hosts') at: 'a'.
{(seen at: 'utilization') > 0.05. ((predicted at: 'utilization') - (seen at: 'utilization')) abs < 0.02} printNl.
"=> #(true true)"

"So does one that has ended. But one that requests hand their work to grows with them."
spin := [:count | 1 to: count do: [:each | each]].
inbox := SharedQueue new.
[[spin value: inbox next] repeat] spawn.
db on: #post do: [inbox nextPut: 200000].
busyAt := [:factor | ((((model scaleLoadBy: factor) predict) at: 'hosts') at: 'a') at: 'utilization'].
model := PerformanceModel extractDuring: [10 timesRepeat: [db call: #post. 10 milliSeconds wait]].
((busyAt value: 10) / (busyAt value: 1)) rounded printNl.  "=> 10"
model := PerformanceModel extractDuring: [[spin value: 5000000] fork join. 10 timesRepeat: [db call: #query]].
((busyAt value: 1/4) / (busyAt value: 1/8)) rounded printNl.  "=> 1"

"An operation that never answered is not taken to be free. A namesake changes nothing until it starts."
db on: #hang do: [1 hour wait].
Service named: #db workers: 9.
model := PerformanceModel extractDuring: [5 timesRepeat: [db cast: #hang]. 1 second wait].
((((Json parse: model json) at: 'services') at: 'db') at: 'workers') printNl.  "=> 1"
([model predict] on: ModelError do: [:e | e messageText copyUpTo: $,]) displayNl.
"=> ""db.hang"" had requests but answered none"
"exit: 1"
"stderr: the program ended without serving 5 casts to db.hang"
