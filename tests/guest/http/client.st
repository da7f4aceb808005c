server := HttpServer new.
server get: '/hello' do: [:request | 'héllo 世界'].
server post: '/items/:id' do: [:request |
    (HttpResponse status: 201 json: {request param: #id. request json})
        header: 'Location' put: '/items/7'].
#('PUT' 'PATCH' 'DELETE') do: [:each |
    server method: each path: '/what' do: [:request |
        {request method. request contentType. request body}]].
server post: '/bytes' do: [:request | request bytes reverse].
server get: '/about/*' do: [:request |
    {request target. request header: 'authorization'. request header: 'X-Tag'. request peerAddress}].
server get: '/stream' do: [HttpResponse stream: [:out | 1 to: 3 do: [:n | out print: n; flush]]].
server listenOn: 0.
url := 'http://127.0.0.1:' , server port printString.

response := HttpClient get: url , '/hello'.
response status printNl.                           "=> 200"
response body displayNl.                           "=> héllo 世界"
response contentType displayNl.                    "=> text/plain; charset=utf-8"
(response header: 'content-length') displayNl.     "=> 13"
((response header: 'Date') endsWith: ' GMT') printNl.  "=> true"

response := HttpClient head: url , '/hello'.
{response header: 'Content-Length'. response body} printNl.  "=> #('13' '')"

response := HttpClient post: url , '/items/7' json: #('é' nil).
{response status. response json. response header: 'location'} printNl.
"=> #(201 #('7' #('é' nil)) '/items/7')"

(HttpClient put: url , '/what' json: 1) json printNl.      "=> #('PUT' 'application/json' '1')"
(HttpClient patch: url , '/what' body: 'a') json printNl.
"=> #('PATCH' 'text/plain; charset=utf-8' 'a')"
(HttpClient delete: url , '/what') json printNl.           "=> #('DELETE' nil '')"
(HttpClient post: url , '/bytes' body: #[0 255 13 10]) bytes printNl.  "=> #[10 13 255 0]"
(HttpClient get: url , '/stream') body printNl.            "=> '123'"
(HttpClient get: url) isSuccess printNl.                   "=> false"

large := ByteArray new: 700000 withAll: 7.
large at: 1 put: 1.
((HttpClient post: url , '/bytes' body: large) bytes = large reverse) printNl.  "=> true"

client := HttpClient new header: 'X-Tag' put: 'é'.
(client get: (url copyReplaceAll: '//' with: '//me:pw@') , '/about/a b' , String crlf , '#top')
    json printNl.
"=> #('/about/a%20b%0D%0A' 'Basic bWU6cHc=' 'é' '127.0.0.1')"

{'ftp://127.0.0.1'. 'http:///a'. 'http://127.0.0.1:x/'. 'http://a%0Ab/'}
    do: [:each |
        [HttpClient get: each] on: HttpClientError do: [:error | error messageText displayNl]].
"=> A URL must start with http:// or https://, unlike 'ftp://127.0.0.1'"
"=> Bad URL: it has no proper host"
"=> Bad URL: 'x' is not a port from 0 to 65535"
"=> Bad URL: it has no proper host"

"No error shows a password, or any part of one."
#('ftp://me:secret@127.0.0.1/a?secret' 'me:secret@127.0.0.1' 'http://me:secret/1@127.0.0.1/' 'http://me:%secret@127.0.0.1/')
    do: [:each | [HttpClient get: each] on: HttpClientError do: [:error | error messageText displayNl]].
"=> A URL must start with http:// or https://, unlike 'ftp://...@127.0.0.1/a'"
"=> A URL must start with http:// or https://, unlike '...@127.0.0.1'"
"=> Bad URL: its port, user or password is malformed. Percent-encode any /, ?, # or % in the last two"
"=> Bad URL: its port, user or password is malformed. Percent-encode any /, ?, # or % in the last two"

server post: '/length' do: [:request | {request header: 'Content-Length'. request header: 'Accept-Encoding'}].
(HttpClient post: url , '/length' body: nil) json printNl.  "=> #('0' 'gzip')"
