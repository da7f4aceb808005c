"A server lasts as long as the process that started it does not fail."
server := HttpServer new get: '/' do: ['ok'].
fetch := [(HttpClient get: 'http://127.0.0.1:' , server port printString) body displayNl].
listening := Semaphore new.

owner := [server listenOn: 0. listening signal. server wait] spawn.
listening wait.
fetch value.                                       "=> ok"

"Its port is free by the time that anyone else can know of the end."
owner terminate.
server isListening printNl.                        "=> false"
[server listenOn: server port] spawn join.
fetch value.                                       "=> ok"

"Only the owner counts."
[server wait] spawn terminate.
fetch value.                                       "=> ok"
