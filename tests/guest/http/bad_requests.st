Smalltalk load: 'fixtures/RawClient.st'.
server := HttpServer new.
server post: '/json' do: [:request | request json]; get: '/q' do: [:request | request query: #a].
server post: '/lenient' do: [:request | [request json] on: JsonSyntaxError do: ['none']].
server post: '/size' do: [:request | request bytes size].
server limits maxHeaderSize: 200; maxBodySize: 10.
server listenOn: 0.
status := [:text | (RawClient statusFrom: server for: text) printNl].
bystander := RawClient to: server.

status value: 'nonsense|'.                                                  "=> 400"
status value: 'GET /q HTTP/1.1|Host'.                                       "=> 400"
status value: 'GET q HTTP/1.1||'.                                           "=> 400"
status value: 'GET /%zz HTTP/1.1||'.                                        "=> 400"
status value: 'GET /q?a=%FF HTTP/1.1||'.                                    "=> 400"
status value: 'GET /' , (String new: 200 withAll: $a) , ' HTTP/1.1||'.      "=> 414"
status value: 'GET /q HTTP/1.1|A: ' , (String new: 200 withAll: $a) , '||'. "=> 431"
status value: 'POST /size HTTP/1.1|Content-Length: 10||0123456789'.         "=> 200"
status value: 'POST /size HTTP/1.1|Content-Length: 11|Expect: 100-continue||'.  "=> 413"

"What follows a refused request is never served."
(RawClient ask: server
    for: 'POST /size HTTP/1.1|Content-Length: 5|Transfer-Encoding: chunked||0||GET /q HTTP/1.1||')
    displayNl.
"=> HTTP/1.1 400 Bad Request|Content-Length: 39|Connection: close||Bad HTTP message: bad Transfer-Encoding"

"The 413 reaches a client that reads only when it has sent everything."
url := 'http://127.0.0.1:' , server port printString.
client := RawClient to: server.
client send: 'POST /size HTTP/1.1|Content-Length: 16777216||'.
megabyte := ByteArray new: 1048576.
16 timesRepeat: [client socket send: megabyte].
(client through: '|') displayNl.                   "=> HTTP/1.1 413 Content Too Large|"

"Bad JSON is the client's fault, unless the handler deals with it."
response := HttpClient post: url , '/json' body: '[1,'.
response status printNl.                           "=> 400"
response body displayNl.  "=> Bad JSON at line 1, column 4: expected a value but found the end"
(HttpClient post: url , '/json' body: #[34 255 34]) status printNl.  "=> 400"
(HttpClient post: url , '/lenient' body: '?') body displayNl.        "=> none"

(bystander send: 'GET /q?a=fine HTTP/1.1||'; through: 'fine') displayNl.
"=> HTTP/1.1 200 OK|Content-Length: 4||fine"
