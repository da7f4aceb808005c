top := (FileReference newTempFilePrefix: 'site' suffix: '') ensureDelete; ensureCreateDirectory; yourself.
public := (top / 'public') ensureCreateDirectory; yourself.
(top / 'secret.txt') contents: 'secret'.
(public / '.env') contents: 'secret'.
(public / 'digits é.TXT') contents: '0123456789'.
(public / 'docs') ensureCreateDirectory.
(public / 'docs' / 'index.html') contents: '<p>'.
(public / 'large.bin') binaryContents: (large := SecureRandom bytes: 300000).
(public / 'out') createSymlinkTo: top.
(public / 'env') createSymlinkTo: public / '.env'.
(public / 'alias.txt') createSymlinkTo: public / 'digits é.TXT'.

server := HttpServer new serve: '/static' from: public; listenOn: 0; yourself.
url := 'http://127.0.0.1:' , server port printString , '/static/'.
ask := [:path :fields | | client |
    client := HttpClient new.
    fields do: [:each | client header: each key put: each value].
    client get: url , path].

whole := ask value: 'digits é.TXT' value: #().
{whole body. whole contentType. (HttpClient head: url , 'alias.txt') header: 'Content-Length'} printNl.
"=> #('0123456789' 'text/plain; charset=utf-8' '10')"
{(HttpClient get: url , 'docs') body. (HttpClient get: url , 'large.bin') bytes = large} printNl.  "=> #('<p>' true)"

(#('' 'none' '.env' 'env' 'out/secret.txt' 'a%00' 'alias.txt/x' '../secret.txt' '%2e%2e/secret.txt' '..%2fsecret.txt' '/etc/passwd')
    collect: [:each | (HttpClient get: url , each) status]) printNl.
"=> #(404 404 404 404 404 404 404 400 400 400 400)"

#('bytes=2-4' 'bytes=7-' 'bytes=-2' 'bytes=8-99' 'bytes=10-' 'bytes=-0' 'bytes=5-2' 'bytes=0-1,4-5') do: [:range | | response |
    response := ask value: 'alias.txt' value: {'Range' -> range}.
    {response status. response body. response header: 'Content-Range'} printNl].
"=> #(206 '234' 'bytes 2-4/10')"
"=> #(206 '789' 'bytes 7-9/10')"
"=> #(206 '89' 'bytes 8-9/10')"
"=> #(206 '89' 'bytes 8-9/10')"
"=> #(416 '' 'bytes */10')"
"=> #(416 '' 'bytes */10')"
"=> #(200 '0123456789' nil)"
"=> #(200 '0123456789' nil)"

tag := whole header: 'ETag'.
statuses := [{{'If-None-Match' -> ('"x", W/' , tag)}. {'If-Range' -> tag. 'Range' -> 'bytes=0-0'}}
    collect: [:each | (ask value: 'alias.txt' value: each) status]].
statuses value printNl.  "=> #(304 206)"
(ask value: 'alias.txt' value: {'If-Modified-Since' -> (whole header: 'Last-Modified')}) status printNl.  "=> 304"
(public / 'digits é.TXT') contents: '9876543210'.
statuses value printNl.  "=> #(200 200)"
top deleteAll
