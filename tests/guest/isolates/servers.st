"A port, a service and a supervisor that span isolates."
"no stress: it starts many isolates"

main := Processor activeProcess.
await := [:condition | [condition value] whileFalse: [1 milliSeconds wait]].

makeServer := [HttpServer new get: '/' do: [:request | Isolate current id]; yourself].
first := makeServer value listenOn: 0 shared: true; yourself.
port := first port.
other := Isolate start.
(other promise: [makeServer value listenOn: port shared: true. nil]) value.
seen := Set new.
await value: [
    seen add: (HttpClient new header: 'Connection' put: 'close'; get: 'http://127.0.0.1:' , port printString , '/') json.
    seen size = 2].
seen sorted printNl.  "=> #(0 1)"
([HttpServer new listenOn: port] on: NetworkError do: [#taken]) printNl.  "=> #taken"
first stop.

service := (Service named: #where isolates: 2)
    on: #id do: [50 milliSeconds wait. Isolate current id];
    on: #trace do: [RequestTrace id];
    on: #fail do: [:text | NotFound signal: text];
    on: #die do: [Isolate current kill];
    start.
(Promise all: ((1 to: 2) collect: [:each | [service call: #id] promise])) value sorted printNl.  "=> #(2 3)"
([service call: #fail with: 'lost'] on: NotFound do: [:error | error messageText]) displayNl.  "=> lost"
front := (Service named: #front workers: 1) on: #check do: [RequestTrace id = (service call: #trace)]; start.
(front call: #check) printNl.  "=> true"
([service call: #die] on: IsolateEnded do: [:error | error class]) printNl.  "=> IsolateEnded"
"A call may still count against an isolate just after its answer, so only two at once are sure to meet the new one."
(Promise all: ((1 to: 2) collect: [:each | [service call: #id] promise])) value max printNl.  "=> 4"
service on: #id do: [#replaced].
(service call: #id) printNl.  "=> #replaced"
service stop.
Isolate all printNl.  "=> an Array(Isolate 0 Isolate 1)"

counter := [| count | count := 0. [Process receive in: [:call | call reply: Isolate current id -> (count := count + 1)]] repeat].
supervisor := Supervisor oneForOne child: #guest in: other do: counter; child: #alone isolated: counter; start.
ask := [:name | [(Process named: name) call: nil] on: Error do: [:error | 1 milliSeconds wait. error retry]].
{ask value: #guest. ask value: #guest. ask value: #alone} printNl.  "=> {1->1. 1->2. 5->1}"
(Process named: #guest) exit: #kill; join.
(Process named: #alone) isolate kill.
{ask value: #guest. ask value: #alone} printNl.  "=> {1->1. 6->1}"
supervisor stop.
{Process named: #guest. Process named: #alone. Isolate all size} printNl.  "=> #(nil nil 2)"
