"Redirects, shared connections, compression and proxies."
about := [:request | {request method. request body} , (#('Authorization' 'Cookie' 'X-Api-Key' 'Accept') collect: [:each | request header: each])].
makeServer := [ | server |
    server := HttpServer new.
    #('GET' 'POST') do: [:method |
        server method: method path: '/dir/about' do: about.
        server method: method path: '/dir/:status' do: [:request |
            (HttpResponse status: (request param: #status) asInteger) header: 'Location' put: (request query: #to)]].
    server listenOn: 0; yourself].
server := makeServer value.
url := 'http://127.0.0.1:' , server port printString.
other := 'http://127.0.0.1:' , makeServer value port printString.
client := HttpClient new header: 'Authorization' put: 'a'; header: 'Cookie' put: 'c'; header: 'X-Api-Key' put: 'k'; header: 'Accept' put: 'x/y'.

(client post: url , '/dir/303?to=about' body: 'tea') json printNl.          "=> #('GET' '' 'a' 'c' 'k' 'x/y')"
(client post: url , '/dir/307?to=../dir/about' body: 'tea') json printNl.   "=> #('POST' 'tea' 'a' 'c' 'k' 'x/y')"
(client get: url , '/dir/302?to=' , other , '/dir/about') json printNl.     "=> #('GET' '' nil nil nil 'x/y')"
(client get: url , '/dir/302?to=' , (other , '/dir/302?to=' , url , '/dir/about') urlEncoded) json printNl.
"=> #('GET' '' nil nil nil 'x/y')"
withUser := url copyReplaceAll: '//' with: '//me:pw@'.
({'/dir/about'. other , '/dir/about'} collect: [:each | (HttpClient get: withUser , '/dir/301?to=' , each) json third]) printNl.
"=> #('Basic bWU6cHc=' nil)"
((HttpClient new maxRedirects: 0) get: url , '/dir/302?to=about') status printNl.  "=> 302"

server get: '/loop' do: [HttpResponse redirectTo: '/loop'].
#('/loop' '/dir/302?to=file:///etc/passwd') do: [:each |
    [HttpClient get: url , each] on: HttpClientError do: [:error | (error messageText withoutPrefix: (url allButFirst: 7)) trimBoth displayNl]].
"=> is still redirecting after 10 redirects"
"=> A URL must start with http:// or https://, unlike 'file:///etc/passwd'"

server get: '/port' do: [:request | request peerPort].
((1 to: 3) collect: [:each | (HttpClient get: url , '/port') json]) asSet size printNl.  "=> 1"

packed := (ByteArray new: 2000000) gzipped.
server get: '/zeros' do: [(HttpResponse body: packed) header: 'Content-Encoding' put: 'gzip'].
response := HttpClient get: url , '/zeros'.
{response bytes size. response header: 'Content-Encoding'} printNl.  "=> #(2000000 nil)"
[(HttpClient new maxBodySize: 100000) get: url , '/zeros'] on: HttpClientError do: [:error | (error messageText copyAfter: $ ) displayNl].
"=> sent a body that is larger than 100000 bytes"

server get: '/cut' do: [(HttpResponse body: (packed allButLast: 9)) header: 'Content-Encoding' put: 'gzip'].
[HttpClient get: url , '/cut'] on: HttpClientError do: [:error | (error messageText copyAfter: $ ) displayNl].
"=> sent no proper response: This gzip data is cut short"

server get: '/target' do: [:request | request target].
((HttpClient new proxy: url) get: 'http://far.example/target') body displayNl.  "=> http://far.example/target"

"A POST that may have been acted on is never sent again unasked."
listener := ServerSocket listenOn: 0.
[| socket |
    socket := listener accept.
    socket receive; send: 'HTTP/1.1 204 No Content' , String crlf , String crlf; receive; close] spawn.
url := 'http://127.0.0.1:' , listener port printString.
(HttpClient get: url) status printNl.  "=> 204"
([HttpClient post: url body: nil] on: NetworkError do: [:error | error class]) printNl.  "=> ConnectionClosed"
(listener acceptWithin: 50 milliSeconds) ifNotNil: [:again | again receive size printNl].  "=> 0"
