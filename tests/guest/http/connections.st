Smalltalk load: 'fixtures/RawClient.st'.
server := HttpServer new.
server get: '/a' do: ['A']; get: '/none' do: [nil]; post: '/echo' do: [:request | request body].
server get: '/pid' do: [Processor activeProcess pid printString , '.'].
server get: '/name' do: [Processor activeProcess name].
server get: '/last' do: [(HttpResponse text: 'Z') header: 'Connection' put: 'close'].
server get: '/lie' do: [
    (HttpResponse text: 'L') header: 'Content-Length' put: 9; header: 'X' add: 1; header: 'X' add: 2].
server get: '/stream' do: [
    HttpResponse stream: [:out | out << 'one'; flush; flush; nextPutAll: #[116 119]; nextPut: $o]].
server listenOn: 0.
ask := [:text | (RawClient ask: server for: text) displayNl].

"Pipelined requests are answered in order. HEAD and 204 have no body."
ask value: 'GET /a HTTP/1.1|Host: h||HEAD /a HTTP/1.1|Host: h|||GET /none HTTP/1.1|Host: h||'.
"=> HTTP/1.1 200 OK|Content-Length: 1||AHTTP/1.1 200 OK|Content-Length: 1||HTTP/1.1 204 No Content||"

"Either side can make a response the last. HTTP/1.0 does so unless it says otherwise."
ask value: 'GET /a HTTP/1.1|Host: h|Connection: close||GET /a HTTP/1.1|Host: h||'.
"=> HTTP/1.1 200 OK|Content-Length: 1|Connection: close||A"
ask value: 'GET /last HTTP/1.1|Host: h||GET /a HTTP/1.1|Host: h||'.
"=> HTTP/1.1 200 OK|Content-Length: 1|Connection: close||Z"
ask value: 'GET /a HTTP/1.0|Connection: Keep-Alive||GET /a HTTP/1.0||GET /a HTTP/1.0||'.
"=> HTTP/1.1 200 OK|Content-Length: 1|Connection: keep-alive||AHTTP/1.1 200 OK|Content-Length: 1|Connection: close||A"

ask value: 'GET /lie HTTP/1.1|Host: h||'.
"=> HTTP/1.1 200 OK|X: 1|X: 2|Content-Length: 1||L"
ask value: 'POST /echo HTTP/1.1|Host: h|Transfer-Encoding: chunked||2;x=y|ab|1|c|0|T: 1||'.
"=> HTTP/1.1 200 OK|Content-Length: 3||abc"
ask value: 'GET /stream HTTP/1.1|Host: h||HEAD /stream HTTP/1.1|Host: h||'.
"=> HTTP/1.1 200 OK|Transfer-Encoding: chunked||3|one|3|two|0||HTTP/1.1 200 OK|Transfer-Encoding: chunked||"
ask value: 'GET /stream HTTP/1.0|Connection: keep-alive||'.
"=> HTTP/1.1 200 OK|Connection: close||onetwo"

client := RawClient to: server.
(client send: 'POST /echo HTTP/1.1|Host: h|Expect: 100-continue|Content-Length: 2||'; through: '||') displayNl.
"=> HTTP/1.1 100 Continue||"
(client send: 'hi'; through: 'hi') displayNl.      "=> HTTP/1.1 200 OK|Content-Length: 2||hi"

"The body is asked for only once the request has a route."
ask value: 'POST /nowhere HTTP/1.1|Host: h|Expect: 100-continue|Content-Length: 2||'.
"=> HTTP/1.1 404 Not Found|Content-Length: 9|Connection: close||Not Found"

ask value: 'OPTIONS * HTTP/1.1|Host: h||'.
"=> HTTP/1.1 200 OK|Allow: GET, HEAD, OPTIONS, POST|Content-Length: 0||"

server get: '/host' do: [:request | request header: 'Host'].
ask value: 'GET http://target:1/host HTTP/1.1|Host: field||'.
"=> HTTP/1.1 200 OK|Content-Length: 8||target:1"

server get: '/reset' do: [HttpResponse status: 205 text: 'dropped'].
ask value: 'GET /reset HTTP/1.1|Host: h||'.        "=> HTTP/1.1 205 Reset Content|Content-Length: 0||"

"A HEAD handler gives its own length. If it gives none, none is made up."
server method: 'HEAD' path: '/big' do: [HttpResponse new header: 'Content-Length' put: '5000'].
server method: 'HEAD' path: '/unknown' do: [HttpResponse new]; get: '/empty' do: [''].
ask value: 'HEAD /big HTTP/1.1|Host: h||'.         "=> HTTP/1.1 200 OK|Content-Length: 5000||"
ask value: 'HEAD /unknown HTTP/1.1|Host: h||'.     "=> HTTP/1.1 200 OK||"
ask value: 'HEAD /empty HTTP/1.1|Host: h||'.       "=> HTTP/1.1 200 OK|Content-Length: 0||"
ask value: 'HEAD /lie HTTP/1.1|Host: h||'.         "=> HTTP/1.1 200 OK|X: 1|X: 2|Content-Length: 1||"

"A connection keeps its process while its handlers leave nothing there."
pidOf := [:each | each send: 'GET /pid HTTP/1.1|Host: h||'; through: '||'; through: '.'].
((pidOf value: client) = (pidOf value: client)) printNl.                  "=> true"
((pidOf value: client) = (pidOf value: (RawClient to: server))) printNl.  "=> false"
ask value: 'GET /name HTTP/1.1|Host: h||'.  "=> HTTP/1.1 200 OK|Content-Length: 15||http connection"

server get: '/a' do: ['B'].
(client send: 'GET /a HTTP/1.1|Host: h||'; through: '||'; through: 'B') displayNl.  "=> B"
