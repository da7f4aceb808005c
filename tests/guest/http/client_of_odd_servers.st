"Answers the body, or the error, that a client gets from a server that says this and closes.
 In the text, | stands for CR LF and ~ for a bare LF."
fetch := [:client :text | | listener |
    listener := ServerSocket listenOn: 0.
    [ | socket |
        socket := listener accept.
        socket receive.
        socket send: ((text copyReplaceAll: '|' with: String crlf) copyReplaceAll: '~' with: String lf) asByteArray; closeWrite.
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

"It reads what curl reads."
{'HTTP/1.1 200|Content-Length: 2||ok'.
 'HTTP/1.1 200 OK~Content-Length: 2~~ok and more'.
 '|http/1.2  999 Odd|Content-Length : 2|Content-Length: 02, 2||ok and more'.
 'HTTP/1.1 200 OK|no colon|Bad Name: é|Connection: a b; c|X: ' , (String value: 1) , '||ok'.
 'HTTP/1.1 200 OK|Content-Length:| 2||ok and more'.
 'HTTP/1.1 404.1 IIS|Transfer-Encoding: identity|Content-Encoding: none|Content-Length: +2||ok'.
 'HTTP/1.1 101 Switching||ok'.
 'HTTP/1.1 200 OK|Content-Length: 9|Transfer-Encoding: Chunked||2|ok|0||'.
 'HTTP/1.0 200 OK|Transfer-Encoding: chunked|Transfer-Encoding: chunked||1 ~o~01;x|k|0|odd trailer||'.
 'HTTP/1.1 200 OK|' , ('A: b|' repeat: 300) , '|ok'}
    do: [:each | fetch value: client value: each].
"=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"

"It never takes a part for the whole, nor a coding for the content."
{'HTTP/1.1 200 OK|Transfer-Encoding: chunked||2|ok|'.
 'HTTP/1.1 200 OK|Transfer-Encoding: chunked||1|ok|0||'.
 'HTTP/1.1 200 OK|Transfer-Encoding: chunked||B|'.
 'HTTP/1.1 200 OK|Transfer-Encoding: gzip, chunked||0||'.
 'HTTP/1.1 200 OK|Content-Length: 1|Content-Length: 2||ok'.
 'HTTP/1.1 200 OK|Content-Length: -2||ok'.
 'HTTP/1.1 20 OK||'}
    do: [:each | fetch value: client value: each].
"=> HttpClientError: sent no proper response. Bad HTTP message: the connection closed before the message ended"
"=> HttpClientError: sent no proper response. Bad HTTP message: bad chunk"
"=> HttpClientError: sent no proper response. Bad HTTP message: the body is larger than 10 bytes"
"=> HttpClientError: sent no proper response. Bad HTTP message: its Transfer-Encoding compresses it"
"=> HttpClientError: sent no proper response. Bad HTTP message: bad Content-Length"
"=> HttpClientError: sent no proper response. Bad HTTP message: bad Content-Length"
"=> HttpClientError: sent no proper response. Bad HTTP message: bad status"

headOfSize := [:size | 'HTTP/1.1 200 OK~A:' , (String new: size - 20 withAll: $a) , '~~ok'].
fetch value: client value: (headOfSize value: 307200).  "=> ok"
fetch value: client value: (headOfSize value: 307201).
"=> HttpClientError: sent no proper response. Bad HTTP message: the header is larger than 307200 bytes"

silent := ServerSocket listenOn: 0.
[(HttpClient new timeout: 20 milliSeconds) get: 'http://127.0.0.1:' , silent port printString]
    on: NetworkError
    do: [:error | error class printNl].            "=> ConnectionTimedOut"
