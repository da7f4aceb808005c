"An HTTP server, with clients in the same VM."

serving := [:aBlock | HttpServer new get: '/' do: aBlock; post: '/' do: aBlock; listenOn: 0; yourself].
asking := [:server :method :length |
    (Socket connectTo: '127.0.0.1' port: server port)
        send: (String crlf join: {method , ' / HTTP/1.1'. 'Host: localhost'. 'Content-Length: ' , length printString. ''. ''});
        yourself].

Pauses row: '100 clients do not read a String of 5 MB'
    prepare: [| page | page := String new: 5000000 withAll: $é. serving value: [page]]
    measure: [:server |
        ((1 to: (Pauses scaled: 100)) collect: [:each | asking value: server value: 'GET' value: 0])
            do: [:each | each receive].
        200 milliSeconds wait].

Pauses row: '60 uploads of 8 MB'
    prepare: [serving value: [:request | request bytes size printString]]
    measure: [:server |
        | piece |
        piece := ByteArray new: 50000.
        (Pauses scaled: 60) timesRepeat: [
            | client |
            client := asking value: server value: 'POST' value: 8000000.
            160 timesRepeat: [client send: piece].
            client receive; close]].

Object subclass: Abyss [ fall [ ^self fall + 1 ] ]

Pauses row: 'Eight handlers recurse'
    prepare: [Log level: #off. serving value: [Abyss new fall]]
    measure: [:server |
        ((1 to: (Pauses scaled: 8)) collect: [:each | asking value: server value: 'GET' value: 0])
            do: [:each | each receive]].
