Smalltalk load: 'fixtures/RawClient.st'.
server := HttpServer new.
server listenOn: 0.
statuses := SharedQueue new.
tracer := DTrace on: 'request_done' do: [:event | statuses nextPut: (event at: #status)].
try := [:version :producer | | end |
    server get: '/' do: [HttpResponse stream: producer].
    end := [(RawClient ask: server for: 'GET / HTTP/' , version , '|Host: h||') copyAfter: $|]
        on: NetworkError do: [:error | 'reset'].
    (end , ', counted as ' , statuses next printString) displayNl].

"An HTTP/1.0 client learns of a failure by a reset, since a close would be the body's end."
try value: '1.0' value: [:out | out << 'all'; flush].  "=> Connection: close||all, counted as 200"
try value: '1.0' value: [:out | out << 'half'; flush. 1 / 0].  "=> reset, counted as 500"  "stderr: ZeroDivide"
try value: '1.0' value: [:out | out << 'half'; flush. Processor activeProcess terminate].  "=> reset, counted as 0"
try value: '1.0' value: [:out | out << 'unsent'. 1 / 0].
"=> Content-Length: 21|Connection: close||Internal Server Error, counted as 500"

"Closing the stream on the way out does not make it whole."
try value: '1.1' value: [:out | [out << 'half'; flush. 1 / 0] ensure: [out << 'end'; close]].
"=> Transfer-Encoding: chunked||4|half|, counted as 500"
try value: '1.1' value: [:out | [out << 'half'; flush. Processor activeProcess terminate] ensure: [out close]].
"=> Transfer-Encoding: chunked||4|half|, counted as 0"
try value: '1.0' value: [:out | [out << 'half'; flush. 1 / 0] ensure: [out close]].  "=> reset, counted as 500"
try value: '1.1' value: [:out | [out << 'unsent'. 1 / 0] ensure: [out close]].
"=> Content-Length: 21||Internal Server Error, counted as 500"

"What the parser refuses is counted too."
RawClient ask: server for: 'nonsense|'.
statuses next printNl.                             "=> 400"
