Exception subclass: Odd [ ]

Smalltalk load: 'fixtures/RawClient.st'.
server := HttpServer new.
server listenOn: 0.
bystander := RawClient to: server.
try := [:handler |
    server get: '/it' do: handler.
    (RawClient ask: server for: 'GET /it?secret HTTP/1.1|Host: h||') displayNl].

try value: [1 / 0].  "stderr: GET /it failed: ZeroDivide: Division by zero, in "
"=> HTTP/1.1 500 Internal Server Error|Content-Length: 21||Internal Server Error"

try := [:handler |
    server get: '/it' do: handler.
    (RawClient statusFrom: server for: 'GET /it HTTP/1.1|Host: h||') printNl].
try value: [nil foo].                              "=> 500"  "stderr: #foo"
try value: [self halt].                            "=> 500"  "stderr: failed: Halt"
try value: [Odd signal].                           "=> 500"  "stderr: failed: Odd"
try value: [ConnectionClosed signal: 'upstream'].  "=> 500"  "stderr: ConnectionClosed: upstream"
try value: [Json parse: '?'].                      "=> 500"  "stderr: failed: JsonSyntaxError"
try value: [Object new].                           "=> 500"  "stderr: JSON has no form"
try value: [Error signal: 'a' , String lf , 'b'].  "=> 500"  "stderr: failed: Error: a\nb"
try value: [HttpResponse redirectTo: '/' , String crlf , 'Set-Cookie: a'].  "=> 500"
try value: [Processor activeProcess terminate].    "=> 500"  "stderr: its process was ended"
try value: [[Processor activeProcess exit: #oops] spawnLink. Semaphore new wait].  "=> 500"
try value: [Processor activeProcess exit: #kill. Semaphore new wait].              "=> 500"
try value: [HttpResponse stream: [:out | out << 'unsent'. 1 / 0]].                 "=> 500"
try value: [HttpError status: 403 signal: 'no'].   "=> 403"
try value: [Notification signal. 'fine'].          "=> 200"

"Once a response has begun, a failure leaves it without its last chunk."
server get: '/it' do: [HttpResponse stream: [:out | out << 'sent'; flush. self error: 'late']].
(RawClient ask: server for: 'GET /it HTTP/1.1|Host: h||GET /it HTTP/1.1|Host: h||') displayNl.
"=> HTTP/1.1 200 OK|Transfer-Encoding: chunked||4|sent|"  "stderr: failed: Error: late"

"A connection outlives an error, and no other notices any of this."
server get: '/it' do: [1 / 0]; get: '/ok' do: ['ok'].
(bystander send: 'GET /it HTTP/1.1|Host: h||GET /ok HTTP/1.1|Host: h||'; through: '||Internal Server Error';
    through: 'ok') displayNl.                      "=> HTTP/1.1 200 OK|Content-Length: 2||ok"
