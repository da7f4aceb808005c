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
status value: 'GET /q HTTP/1.1|Host: h|Host'.                                       "=> 400"
status value: 'GET q HTTP/1.1|Host: h||'.                                           "=> 400"
status value: 'GET /%zz HTTP/1.1|Host: h||'.                                        "=> 400"
status value: 'GET /q?a=%FF HTTP/1.1|Host: h||'.                                    "=> 400"
status value: 'GET /' , (String new: 200 withAll: $a) , ' HTTP/1.1|Host: h||'.      "=> 414"
status value: 'GET /q HTTP/1.1|Host: h|A: ' , (String new: 200 withAll: $a) , '||'. "=> 431"
status value: 'POST /size HTTP/1.1|Host: h|Content-Length: 10||0123456789'.         "=> 200"
status value: 'POST /size HTTP/1.1|Host: h|Content-Length: 11|Expect: 100-continue||'.  "=> 413"

"HTTP/1.1 needs one proper Host."
status value: 'GET /q HTTP/1.1||'.                                          "=> 400"
status value: 'GET /q HTTP/1.0||'.                                          "=> 204"
hosts := [:all | all collect: [:each | RawClient statusFrom: server for: 'GET /q HTTP/1.1|Host: ' , each , '||']].
(hosts value: #('a b' 'a/b' 'me@a' 'a:x' 'a:1:2' '[::1' '[::1]x' '[]' ':80' 'é' 'a|Host: a')) asSet printNl.
"=> a Set(400)"
(hosts value: #('' 'A-b_c.example.' 'a:80' 'a:' '127.0.0.1:1' '[::1]' '[::ffff:1.2.3.4]:80')) asSet printNl.
"=> a Set(204)"

status value: 'GET /q#top HTTP/1.1|Host: h||'.                              "=> 400"
status value: 'GET http://me:secret@h/q HTTP/1.1|Host: h||'.                "=> 400"
status value: 'GET * HTTP/1.1|Host: h||'.                                   "=> 400"
status value: 'GET /q HTTP/1.2|Host: h||'.                                  "=> 204"
status value: 'GET /q HTTP/2.0|Host: h||'.                                  "=> 505"
latin1 := RawClient to: server.
latin1 socket send: 'GET /q?a=é' asByteArray.
(latin1 send: ' HTTP/1.1|Host: h||'; through: '|') displayNl.  "=> HTTP/1.1 400 Bad Request|"

"A proxy may take a line feed in a chunk's extension for the end of the line."
#('1;a="{1}"|x|0||' '1;a="\{1}"|x|0||' '1;a{1}|x|0||' '0;a="{1}"||') do: [:each |
    status value: 'POST /size HTTP/1.1|Host: h|Transfer-Encoding: chunked||'
        , (each copyReplaceAll: '{1}' with: String lf)].
"=> 400"  "=> 400"  "=> 400"  "=> 400"

"A refused HEAD has no body, wherever it went wrong."
({'/q HTTP/1.1||'. '/' , (String new: 200 withAll: $a). '/q HTTP/1.1|Host: h|Transfer-Encoding: chunked||x|||'}
    collect: [:each | (RawClient ask: server for: 'HEAD ' , each) endsWith: 'Connection: close||']) printNl.
"=> #(true true true)"

"What follows a refused request is never served."
(RawClient ask: server
    for: 'POST /size HTTP/1.1|Host: h|Content-Length: 5|Transfer-Encoding: chunked||0||GET /q HTTP/1.1|Host: h||')
    displayNl.
"=> HTTP/1.1 400 Bad Request|Content-Length: 39|Connection: close||Bad HTTP message: bad Transfer-Encoding"

"The 413 reaches a client that reads only when it has sent everything."
url := 'http://127.0.0.1:' , server port printString.
client := RawClient to: server.
client send: 'POST /size HTTP/1.1|Host: h|Content-Length: 16777216||'.
megabyte := ByteArray new: 1048576.
16 timesRepeat: [client socket send: megabyte].
(client through: '|') displayNl.                   "=> HTTP/1.1 413 Content Too Large|"

"Bad JSON is the client's fault, unless the handler deals with it."
response := HttpClient post: url , '/json' body: '[1,'.
response status printNl.                           "=> 400"
response body displayNl.  "=> Bad JSON at line 1, column 4: expected a value but found the end"
(HttpClient post: url , '/json' body: #[34 255 34]) status printNl.  "=> 400"
(HttpClient post: url , '/lenient' body: '?') body displayNl.        "=> none"

(bystander send: 'GET /q?a=fine HTTP/1.1|Host: h||'; through: 'fine') displayNl.
"=> HTTP/1.1 200 OK|Content-Length: 4||fine"
