"stderr: GET /fail failed: ZeroDivide"
server := HttpServer new.
server limits maxMessageSize: 100000.
server webSocket: '/echo' do: [:socket | [socket send: socket receive] repeat].
server webSocket: '/room/:name' do: [:socket :request | socket send: (request param: #name)].
server webSocket: '/fail' do: [:socket | 1 / 0].
server listenOn: 0.
connect := [:path | WebSocket connectTo: 'ws://127.0.0.1:' , server port printString , path].

socket := connect value: '/echo'.
({''. 'é€'. #[0 255]. ByteArray new: 126 withAll: 1. ByteArray new: 70000 withAll: 2}
    allSatisfy: [:each | (socket send: each; receive) = each]) printNl.  "=> true"
(socket receiveWithin: 10 milliSeconds ifLate: [#late]) printNl.  "=> #late"

room := connect value: '/room/tea'.
{room receive. room receive. room closeCode. [room send: 'more'] on: ConnectionClosed do: [#closed]} printNl.
"=> #('tea' nil 1000 #closed)"
((connect value: '/fail') receive; closeCode) printNl.  "=> 1011"

"Frames as they go on the wire, with a mask of zeros. The key and its answer are those of RFC 6455."
greet := [:origin | | raw |
    raw := Socket connectTo: '127.0.0.1' port: server port.
    raw send: (String crlf join: {'GET /echo HTTP/1.1'. 'Host: here'. 'Origin: ' , origin. 'Upgrade: WebSocket'. 'Connection: Upgrade'.
        'Sec-WebSocket-Version: 13'. 'Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ=='. ''. ''}).
    raw -> raw receive asString].
((greet value: 'http://here') value includesSubstring: 's3pPLMBiTxaQ9kYGzzhZRbK+xOo=') printNl.  "=> true"
(greet value: 'http://elsewhere') value lines first displayNl.  "=> HTTP/1.1 403 Forbidden"
(HttpClient get: 'http://127.0.0.1:' , server port printString , '/echo') status printNl.  "=> 426"

{"Two fragments around a ping, and then a close"
 #[1 129 0 0 0 0 97  137 129 0 0 0 0 7  128 129 0 0 0 0 98  136 130 0 0 0 0 3 232].
 "A frame of a terabyte" #[130 255 0 0 1 0 0 0 0 0].
 "No mask" #[129 1 97].
 "Not UTF-8" #[129 129 0 0 0 0 255].
 "The rest of no message" #[128 128 0 0 0 0]}
    do: [:bytes | ((greet value: 'http://here') key send: bytes; receiveAll) printNl].
"=> #[138 1 7 129 2 97 98 136 2 3 232]"
"=> #[136 2 3 241]"
"=> #[136 2 3 234]"
"=> #[136 2 3 239]"
"=> #[136 2 3 234]"

server stop.
(socket receive; closeCode) printNl.  "=> 1001"
server wait
