"Answers the body, or the error, that a client gets from a server that says this and closes."
fetch := [:client :text | | listener |
    listener := ServerSocket listenOn: 0.
    [ | socket |
        socket := listener accept.
        socket receive.
        socket send: (text copyReplaceAll: '|' with: String crlf); closeWrite.
        socket receive; close] spawn.
    [(client get: 'http://127.0.0.1:' , listener port printString) body displayNl]
        on: NetworkError
        do: [:error | (error class name , ': ' , (error messageText copyAfter: $ )) displayNl].
    listener close].
client := HttpClient new maxBodySize: 10.

fetch value: client value: 'HTTP/1.0 200 OK||to the end'.  "=> to the end"
fetch value: client value: 'HTTP/1.1 103 Hints||HTTP/1.1 200 OK|Content-Length: 2||ok'.  "=> ok"
fetch value: client value: 'HTTP/1.0 200 OK||to the end!'.
"=> HttpClientError: sent no proper response. Bad HTTP message: the body is larger than 10 bytes"
fetch value: client value: 'HTTP/1.1 200 OK|Content-Length: 5||ok'.
"=> HttpClientError: sent no proper response. Bad HTTP message: the connection closed before the message ended"
fetch value: client value: 'SSH-2.0-other|'.
"=> HttpClientError: sent no proper response. Bad HTTP message: bad version"

silent := ServerSocket listenOn: 0.
[(HttpClient new timeout: 20 milliSeconds) get: 'http://127.0.0.1:' , silent port printString]
    on: NetworkError
    do: [:error | error class printNl].            "=> ConnectionTimedOut"
