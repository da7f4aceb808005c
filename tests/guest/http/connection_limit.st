Smalltalk load: 'fixtures/RawClient.st'.
served := 0.
server := HttpServer new.
server limits maxConnections: 1.
server get: '/' do: [(served := served + 1) printString , '.']; listenOn: 0.

first := RawClient to: server.
second := (RawClient to: server) send: 'GET / HTTP/1.1|Host: h||'.
20 milliSeconds wait.
(first send: 'GET / HTTP/1.1|Host: h||'; through: '||'; through: '.') displayNl.  "=> 1."
server connectionCount printNl.                                           "=> 1"
first close.
(second through: '||'; through: '.') displayNl.                           "=> 2."

"A full server can still stop."
server stop; wait.
second upToEnd printNl.                                                   "=> ''"
