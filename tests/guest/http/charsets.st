latin1 := 'text/plain; charset=iso-8859-1'.
server := HttpServer new.
server get: '/bytes' do: [(HttpResponse body: #[99 97 102 233]) contentType: latin1].
server get: '/text' do: [(HttpResponse text: 'café') contentType: latin1].
server get: '/stream' do: [(HttpResponse stream: [:out | out << 'café']) contentType: latin1].
server get: '/packed' do: [(HttpResponse body: #[31 139]) contentType: latin1; header: 'Content-Encoding' put: 'gzip'].
server post: '/echo' do: [:request | {request bytes size. request json}].
server listenOn: 0.
url := 'http://127.0.0.1:' , server port printString.

#('/bytes' '/text' '/stream') do: [:each |
    (HttpClient get: url , each) in: [:response | {response body. response bytes size} printNl]].
"=> #('café' 4)"  "=> #('café' 4)"  "=> #('café' 4)"

[(HttpClient get: url , '/packed') body] on: Error do: [:error | error messageText displayNl].
"=> The body cannot be text here, as its Content-Encoding is 'gzip'"

post := [:name :value :body | | response |
    response := HttpClient new header: name put: value; post: url , '/echo' body: body.
    (response status printString , ' ' , response body) displayNl].
post value: 'Content-Type' value: 'application/json;Charset="Windows-1252"' value: '"€"'.  "=> 200 [3,""€""]"
post value: 'Content-Type' value: 'application/json; charset=UTF-8' value: '"€"'.          "=> 200 [5,""€""]"
post value: 'Content-Type' value: 'text/plain; charset=klingon' value: #[49].
"=> 415 Cannot read the body, as its charset 'klingon' is unknown"
post value: 'Content-Encoding' value: 'gzip' value: #[49].
"=> 415 Cannot read the body, as its Content-Encoding is 'gzip'"
