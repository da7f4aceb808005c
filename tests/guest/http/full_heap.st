"A server goes on accepting after its acceptor was the one that was running when the heap was full."
server := HttpServer new.
server get: '/' do: ['ok'].
server listenOn: 0.
url := 'http://127.0.0.1:' , server port printString , '/'.
(HttpClient get: url) body printNl. "=> 'ok'"
acceptor := Process allInstances detect: [:each | each isAlive and: [each name = 'http acceptor']].
acceptor interruptWith: [acceptor heapExhausted].
(HttpClient get: url) body printNl. "=> 'ok'"
