"About a second of ordinary work. With an argument it is a server, whose handler does next to nothing."
Smalltalk arguments
    ifEmpty: [1 to: 1500 do: [:each | ((1 to: 2000) collect: [:n | (n * each) printString]) asSet size]]
    ifNotEmpty: [
        | server |
        server := HttpServer new get: '/' do: ['ok']; listenOn: 0; yourself.
        Transcript showCr: 'listening on http://127.0.0.1:' , server port printString; flush.
        server wait]
