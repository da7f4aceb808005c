"Cookies, events and HTML."
server := HttpServer new.
server get: '/set' do: [HttpResponse new cookie: #id put: 'a; b=é' , String crlf maxAge: 1 hour; removeCookie: #old; yourself].
server get: '/get' do: [:request | {request cookie: #id. request cookie: #odd. request cookie: #none}].
server get: '/feed' do: [HttpResponse events: [:feed |
    feed send: 'one' , String lf , 'event: forged'; send: #(1) event: #list id: 7; send: '']].
server get: '/page' do: [:request | Html format: '<p title="{1}">{2}</p>' with: {request query: #q. {Html raw: '<br>'. nil. '&'}}].
server listenOn: 0.
url := 'http://127.0.0.1:' , server port printString.

fields := (HttpClient get: url , '/set') headers allAt: 'Set-Cookie'.
fields do: [:each | each displayNl].
"=> id=a%3B%20b%3D%C3%A9%0D%0A; Path=/; Max-Age=3600; SameSite=Lax; Secure; HttpOnly"
"=> old=; Path=/; Max-Age=0; SameSite=Lax; Secure; HttpOnly"
(((HttpClient new header: 'Cookie' put: 'odd="100%"; bare; ' , (fields first copyUpTo: $;) , '; id=later') get: url , '/get') json
    = {'a; b=é' , String crlf. '100%'. nil}) printNl.  "=> true"
({[HttpCookie name: 'a=b' value: 1]. [(HttpCookie name: #a value: 1) path: '/; Domain=x']. [HttpCookie name: #a value: ('x' repeat: 5000)]}
    collect: [:each | each on: InvalidArgument do: [#refused]]) printNl.  "=> #(#refused #refused #refused)"

response := HttpClient get: url , '/feed'.
response contentType displayNl.  "=> text/event-stream"
(response body copyReplaceAll: String lf with: '|') displayNl.
"=> data: one|data: event: forged||event: list|id: 7|data: [1]||data: ||"

response := HttpClient get: url , '/page?q=%22%3E%3Cscript%3E'.
response contentType displayNl.  "=> text/html; charset=utf-8"
response body displayNl.  "=> <p title=""&quot;&gt;&lt;script&gt;""><br>&amp;</p>"
