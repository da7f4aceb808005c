"A handler has a time limit, can tell that its client has left, and is ended if it only waits."
"options: --virtual-clock"
Smalltalk load: 'fixtures/RawClient.st'.
entered := Semaphore new.
ended := Semaphore new.
gate := Semaphore new.
server := HttpServer new.
server limits handlerTimeout: 10 milliSeconds; idleTimeout: nil; bodyTimeout: nil.
open := [:line | (RawClient to: server) send: line , ' HTTP/1.1|Host: h||'].
enter := [:line | (open value: line) in: [:client | entered wait. client]].
park := [[entered signal. gate wait] ifCurtailed: [ended signal]].
server
    get: '/ok' do: ['ok'];
    get: '/loop' do: [[true] whileTrue];
    post: '/hang' do: [| began | began := Time nanosecondClock.
        [Semaphore new wait] ensure: [took := Time nanosecondClock - began // 1000000]];
    get: '/longer' do: [:request | request timeLimit: 1 second. 30 milliSeconds wait. 'late'];
    get: '/stream' do: [HttpResponse stream: [:out | 2 timesRepeat: [30 milliSeconds wait. out << 'x'; flush]]];
    get: '/events' do: [(HttpResponse stream: [:out | out flush. park value]) contentType: 'text/event-stream'].
#('GET' 'POST') do: [:method |
    server method: method path: '/poll' do: [:request | (current := request) timeLimit: nil. park value. 'news']].
server listenOn: 0.

((open value: 'GET /loop') through: '|') displayNl.   "=> HTTP/1.1 503 Service Unavailable|"
"stderr: GET /loop failed: it passed its time limit"
((open value: 'POST /hang') through: '|') displayNl.  "=> HTTP/1.1 503 Service Unavailable|"
"stderr: POST /hang failed: it passed its time limit"
(took between: 10 and: 13) printNl.                   "=> true"

"A request may have longer, and a stream has no limit."
((open value: 'GET /longer') through: 'late') displayNl.  "=> HTTP/1.1 200 OK|Content-Length: 4||late"
((open value: 'GET /stream') through: '|0|') displayNl.
"=> HTTP/1.1 200 OK|Transfer-Encoding: chunked||1|x|1|x|0|"

"Looking for the client loses nothing of the next request."
client := enter value: 'GET /poll'.
client send: 'GET /ok HTTP/1.1|Host: h||'.
20 milliSeconds wait.
current clientHasLeft printNl.                        "=> false"
gate signal.
(client through: '||ok') displayNl.
"=> HTTP/1.1 200 OK|Content-Length: 4||newsHTTP/1.1 200 OK|Content-Length: 2||ok"
current clientHasLeft printNl.                        "=> true"

"A long poll and an event stream end with their clients."
#('GET /poll' 'GET /events') do: [:each | (enter value: each) close. ended wait].

"A request that may change something is left to finish."
client := (enter value: 'POST /poll') closeWrite.
[current clientHasLeft] whileFalse: [1 milliSeconds wait].
20 milliSeconds wait.
gate signal.
client upToEnd displayNl.                             "=> HTTP/1.1 200 OK|Content-Length: 4||news"

server stop; wait.
1 milliSeconds wait.
(Processor allProcesses collect: [:each | each name]) printNl.  "=> #('main')"
