"no stress: the stack is deep"
Object subclass: Abyss [ descend [ ^self descend + 1 ] ]

server := HttpServer new.
server get: '/deep' do: [Abyss new descend]; get: '/ok' do: ['ok']; listenOn: 0.
url := 'http://127.0.0.1:' , server port printString.
(HttpClient get: url , '/deep') status printNl.    "=> 500"  "stderr: failed: StackOverflow"
(HttpClient get: url , '/ok') body displayNl.      "=> ok"
