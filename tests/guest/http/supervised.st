"A supervisor's child gets its port back each time that it is restarted."
port := 0.
listening := Semaphore new.
supervisor := Supervisor oneForOne maxRestarts: 5 within: 5 seconds; yourself.
supervisor child: #web do: [ | server |
    server := HttpServer new get: '/' do: ['ok']; listenOn: port.
    port := server port.
    listening signal.
    server wait].
supervisor start.
fetch := [
    listening wait.
    (HttpClient get: 'http://127.0.0.1:' , port printString) body displayNl].

fetch value.                                       "=> ok"
(Process named: #web) exit: #kill.
fetch value.                                       "=> ok"
(Process named: #web) terminate.
fetch value.                                       "=> ok"
