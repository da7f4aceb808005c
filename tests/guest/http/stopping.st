Smalltalk load: 'fixtures/RawClient.st'.
entered := Semaphore new.
gate := Semaphore new.
server := HttpServer new.
server limits shutdownTimeout: 5 minutes.
server get: '/slow' do: [entered signal. gate wait. 'done']; get: '/ok' do: ['ok'].
server get: '/stop' do: [server stop. 'bye'].
server port printNl.                               "=> nil"
server listenOn: 0.
[server listenOn: 0] on: IllegalOperation do: ['twice' displayNl].  "=> twice"

"Stopping closes what is idle, and finishes what is not."
idle := (RawClient to: server) send: 'GET /ok HTTP/1.1|Host: h||'; through: 'ok'; yourself.
busy := (RawClient to: server) send: 'GET /slow HTTP/1.1|Host: h||'.
entered wait.
waiter := [server wait] spawn.
server stop; stop.
server isListening printNl.                        "=> false"
idle upToEnd printNl.                              "=> ''"
waiter isAlive printNl.                            "=> true"
gate signal.
busy upToEnd displayNl.  "=> HTTP/1.1 200 OK|Content-Length: 4|Connection: close||done"
waiter join.

"It can listen again, and be stopped by a handler."
server listenOn: 0.
(RawClient ask: server for: 'GET /stop HTTP/1.1|Host: h||') displayNl.
"=> HTTP/1.1 200 OK|Content-Length: 3|Connection: close||bye"
server wait.

"A header that has stalled does not hold it up."
server limits headerTimeout: 5 minutes.
server listenOn: 0.
stalled := (RawClient to: server) send: 'GET /ok HTTP/1.1|Host: h||GET /o'; through: 'ok'; yourself.
server stop; wait.
stalled upToEnd printNl.                           "=> ''"

"A handler that outstays the limit is ended."
server limits shutdownTimeout: 10 milliSeconds.
server listenOn: 0.
busy := (RawClient to: server) send: 'GET /slow HTTP/1.1|Host: h||'.
entered wait.
server stop; wait.
(busy through: '|') displayNl.  "=> HTTP/1.1 503 Service Unavailable|"
"stderr: GET /slow failed: it was still running when the server had to stop"
