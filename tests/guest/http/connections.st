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
ask value: 'GET /a HTTP/1.1||HEAD /a HTTP/1.1|||GET /none HTTP/1.1||'.
"=> HTTP/1.1 200 OK|Content-Length: 1||AHTTP/1.1 200 OK|Content-Length: 1||HTTP/1.1 204 No Content||"

"Either side can make a response the last. HTTP/1.0 does so unless it says otherwise."
ask value: 'GET /a HTTP/1.1|Connection: close||GET /a HTTP/1.1||'.
"=> HTTP/1.1 200 OK|Content-Length: 1|Connection: close||A"
ask value: 'GET /last HTTP/1.1||GET /a HTTP/1.1||'.
"=> HTTP/1.1 200 OK|Content-Length: 1|Connection: close||Z"
ask value: 'GET /a HTTP/1.0|Connection: Keep-Alive||GET /a HTTP/1.0||GET /a HTTP/1.0||'.
"=> HTTP/1.1 200 OK|Content-Length: 1|Connection: keep-alive||AHTTP/1.1 200 OK|Content-Length: 1|Connection: close||A"

ask value: 'GET /lie HTTP/1.1||'.
"=> HTTP/1.1 200 OK|X: 1|X: 2|Content-Length: 1||L"
ask value: 'POST /echo HTTP/1.1|Transfer-Encoding: chunked||2;x=y|ab|1|c|0|T: 1||'.
"=> HTTP/1.1 200 OK|Content-Length: 3||abc"
ask value: 'GET /stream HTTP/1.1||HEAD /stream HTTP/1.1||'.
"=> HTTP/1.1 200 OK|Transfer-Encoding: chunked||3|one|3|two|0||HTTP/1.1 200 OK|Transfer-Encoding: chunked||"
ask value: 'GET /stream HTTP/1.0|Connection: keep-alive||'.
"=> HTTP/1.1 200 OK|Connection: close||onetwo"

client := RawClient to: server.
(client send: 'POST /echo HTTP/1.1|Expect: 100-continue|Content-Length: 2||'; through: '||') displayNl.
"=> HTTP/1.1 100 Continue||"
(client send: 'hi'; through: 'hi') displayNl.      "=> HTTP/1.1 200 OK|Content-Length: 2||hi"

"Each connection is one named process."
pidOf := [:each | each send: 'GET /pid HTTP/1.1||'; through: '||'; through: '.'].
((pidOf value: client) = (pidOf value: client)) printNl.                  "=> true"
((pidOf value: client) = (pidOf value: (RawClient to: server))) printNl.  "=> false"
ask value: 'GET /name HTTP/1.1||'.  "=> HTTP/1.1 200 OK|Content-Length: 15||http connection"

server get: '/a' do: ['B'].
(client send: 'GET /a HTTP/1.1||'; through: '||'; through: 'B') displayNl.  "=> B"
