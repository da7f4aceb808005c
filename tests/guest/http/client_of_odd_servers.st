"Answers the body, or the error, that a client gets from a server that says this and closes.
 In the text, | stands for CR LF and ~ for a bare LF."
fetch := [:client :text | | listener |
    listener := ServerSocket listenOn: 0.
    [[ | socket |
        socket := listener accept.
        socket receive.
        socket send: ((text copyReplaceAll: '|' with: String crlf) copyReplaceAll: '~' with: String lf) asByteArray; closeWrite.
        socket receive; close] on: ConnectionClosed do: [nil]] spawn.
    [(client get: 'http://127.0.0.1:' , listener port printString) body displayNl]
        on: NetworkError
        do: [:error | (error class name , ': ' , (error messageText copyAfter: $ )) displayNl].
    listener close].
client := HttpClient new maxBodySize: 10.

fetch value: client value: 'HTTP/1.0 200 OK||to the end'.  "=> to the end"
fetch value: client value: 'HTTP/1.1 103 Hints||HTTP/1.1 200 OK|Content-Length: 2||ok'.  "=> ok"
fetch value: client value: 'HTTP/1.0 200 OK||to the end!'.  "=> HttpClientError: sent a body that is larger than 10 bytes"

"It reads sloppy responses."
{'HTTP/1.1 200|Content-Length: 2||ok'.
 'HTTP/1.1 200 OK~Content-Length: 2~~ok and more'.
 'HTTP/1.1 200 OK|Bad Name: é|Connection: a b; c|X: ' , (String value: 1) , '||ok'.
 'HTTP/1.1 404.1 IIS|Transfer-Encoding: identity|Content-Encoding: none|Content-Length: +2||ok'.
 'HTTP/1.1 101 Switching||ok'.
 'HTTP/1.1 200 OK|Content-Length: 9|Transfer-Encoding: Chunked||2|ok|0||'.
 'HTTP/1.1 200 OK|' , ('A: b|' repeat: 300) , '|ok'}
    do: [:each | fetch value: client value: each].
"=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"  "=> ok"

"It never takes a part for the whole, nor a coding for the content."
{'SSH-2.0-other|'.
 'HTTP/1.1 200 OK|Content-Length: 5||ok'.
 'HTTP/1.1 200 OK|Transfer-Encoding: chunked||2|ok|'.
 'HTTP/1.1 200 OK|Transfer-Encoding: chunked||1|ok|0||'.
 'HTTP/1.1 200 OK|Transfer-Encoding: gzip, chunked||0||'.
 'HTTP/1.1 200 OK|Content-Length: 1|Content-Length: 2||ok'.
 'HTTP/1.1 200 OK|Content-Length: -2||ok'.
 'HTTP/1.1 20 OK||'.
 'HTTP/1.1 200 OK|Content-'.
 'HTTP/1.1 200 OK|' , ('A: 123456|' repeat: 30000) , '|ok'.
 'HTTP/1.1 200 OK|A: ' , (String new: 200000 withAll: $a) , '||ok'}
    do: [:each | fetch value: client value: each].
"=> HttpClientError: sent no proper response: Received HTTP/0.9 when not allowed"
"=> HttpClientError: sent no proper response: transfer closed with 3 bytes remaining to read"
"=> HttpClientError: sent no proper response: transfer closed with outstanding read data remaining"
"=> ConnectionClosed: closed the connection before it had answered"
"=> HttpClientError: sent no proper response: its Transfer-Encoding compresses it"
"=> HttpClientError: sent no proper response: it has two lengths"
"=> HttpClientError: sent no proper response: Invalid Content-Length: value"
"=> HttpClientError: sent no proper response: Unsupported response code in HTTP response"
"=> HttpClientError: sent no proper response: the connection closed within the header"
"=> HttpClientError: sent no proper response: the header is larger than 307200 bytes"
"=> HttpClientError: sent no proper response: a header line is longer than 102400 bytes"

silent := ServerSocket listenOn: 0.
[(HttpClient new timeout: 20 milliSeconds) get: 'http://127.0.0.1:' , silent port printString]
    on: NetworkError
    do: [:error | error class printNl].            "=> ConnectionTimedOut"
