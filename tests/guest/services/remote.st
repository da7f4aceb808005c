"A service answers the same calls over HTTP, and a request keeps its id all the way."

arrived := SharedQueue new.
db := (Service named: #db workers: 1)
    on: #echo do: [:argument | argument];
    on: #id do: [RequestTrace id];
    on: #note do: [:argument | arrived nextPut: argument];
    on: #fail do: [1 / 0];
    on: #leak do: [Error signal: 'password=hunter2'];
    on: #refuse do: [HttpError status: 409 signal: 'Sold out'];
    on: #relay do: [(Service named: #inner workers: 1) call: #secret];
    start.
url := 'http://127.0.0.1:' , (db listenOn: 0) port printString.
far := Service named: #db at: url.

(far call: #echo with: {1. 'é'. nil}) printNl.  "=> #(1 'é' nil)"
far cast: #note with: 7.
arrived next printNl.  "=> 7"
([far call: #fail] on: RemoteServiceError do: [:e | e remoteClassName]) displayNl.  "=> ZeroDivide"
"stderr: db.fail failed: ZeroDivide"

"An error's text stays in the log, unless it was written for the client."
#(leak relay refuse) do: [:each | [far call: each] on: ServiceError do: [:e | e messageText displayNl]].
"=> db.leak failed with Error. The log of its VM has the reason"  "stderr: db.leak failed: Error: password=hunter2"
"=> db.relay failed with UnknownOperation. The log of its VM has the reason"
"=> Sold out"

fromPage := HttpClient new header: 'Origin' put: 'http://elsewhere.example'.
(fromPage post: url , '/services/db/echo' body: '1') status printNl.  "=> 403"
(fromPage post: url , '/services/db/echo' json: 1) status printNl.  "=> 200"

([far call: #nope] on: Error do: [:e | e class]) printNl.  "=> UnknownOperation"
([(Service named: #other at: url) call: #echo] on: Error do: [:e | e messageText]) displayNl.
"=> The server answered 404. Does it expose the service other?"

front := HttpServer new get: '/' do: [{RequestTrace id. far call: #id}]; listenOn: 0.
idsWith := [:header |
    (HttpClient new header: 'TraceParent' put: header; get: 'http://127.0.0.1:' , front port printString) json].
(idsWith value: '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01') printNl.
"=> #('4bf92f3577b34da6a3ce929d0e0e4736' '4bf92f3577b34da6a3ce929d0e0e4736')"

"A malformed header starts a new trace."
#('00-00000000000000000000000000000000-00f067aa0ba902b7-01' '00-4BF92F3577B34DA6A3CE929D0E0E4736-00f067aa0ba902b7-01'
  'ff-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01' '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01-x' 'x')
    do: [:header |
        | ids |
        ids := idsWith value: header.
        (ids first = ids last and: [(header asLowercase includesSubstring: ids first) not])
            ifFalse: [header printNl]].

events := DTrace trace: 'request_done' during: [
    idsWith value: '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01'.
    front stop; wait].
(events select: [:each | (each at: #id) = 16re929d0e0e4736] thenCollect: [:each | each at: #route]) asSet sorted printNl.
"=> #('GET /' 'POST /services/db/:operation' 'db.id')"

db stop.
([far call: #echo] on: Error do: [:e | e class]) printNl.  "=> ServiceStopped"
busy := HttpServer new get: '/' do: [db call: #echo]; listenOn: 0.
(HttpClient get: 'http://127.0.0.1:' , busy port printString) status printNl.  "=> 503"
