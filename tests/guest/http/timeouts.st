"Each case shortens only the time-out that it waits for, so a slow machine changes nothing."
Smalltalk load: 'fixtures/RawClient.st'.
short := 30 milliSeconds.
serverWith := [:setting | | server |
    server := HttpServer new.
    server limits perform: setting with: short.
    server post: '/' do: ['ok']; listenOn: 0].

(RawClient to: (serverWith value: #idleTimeout:)) upToEnd printNl.  "=> ''"

client := RawClient to: (serverWith value: #bodyTimeout:).
(client send: 'POST / HTTP/1.1|Host: h|Content-Length: 5||ab'; through: '|') displayNl.
"=> HTTP/1.1 408 Request Timeout|"

"A drip does not put the deadline off."
client := RawClient to: (serverWith value: #headerTimeout:).
client send: 'POST / HTTP/1.1|Host: h|A: '.
drip := [[[client send: 'a'. 5 milliSeconds wait] repeat] on: NetworkError do: []] spawn.
(client through: '|') displayNl.                   "=> HTTP/1.1 408 Request Timeout|"
drip terminate.

"A client that stops reading is dropped, and that is not logged as a failure."
ended := Semaphore new.
block := ByteArray new: 1048576.
server := serverWith value: #writeTimeout:.
server get: '/endless' do: [
    HttpResponse stream: [:out | [[out nextPutAll: block] repeat] ensure: [ended signal]]].
client := (RawClient to: server) send: 'GET /endless HTTP/1.1|Host: h||'.
ended wait.
server stop; wait.
server connectionCount printNl.                    "=> 0"
client close.
