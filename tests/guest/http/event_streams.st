"An event stream does not hold up a server that stops. It ends properly, and nothing is logged."
Smalltalk load: 'fixtures/RawClient.st'.
gate := Semaphore new.
server := HttpServer new.
server limits shutdownTimeout: 1 hour.
server get: '/events' do: [
    (HttpResponse stream: [:out | out << 'data: 1'; flush. Semaphore new wait]) contentType: 'text/event-stream'].
server get: '/download' do: [HttpResponse stream: [:out | out << 'one'; flush. gate wait. out << 'two']].
server listenOn: 0.
open := [:request :text | (RawClient to: server) send: request , '|Host: h||'; through: text; yourself].
events := open value: 'GET /events HTTP/1.1' value: 'data: 1|'.
unchunked := open value: 'GET /events HTTP/1.0' value: 'data: 1'.
download := open value: 'GET /download HTTP/1.1' value: 'one|'.

server stop.
events upToEnd printNl.                            "=> '0||'"
unchunked upToEnd printNl.                         "=> ''"

"Any other stream is a request in flight."
gate signal.
download upToEnd displayNl.                        "=> 3|two|0||"
server wait.
