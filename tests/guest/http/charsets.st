latin1 := 'text/plain; charset=iso-8859-1'.
server := HttpServer new.
server get: '/bytes' do: [(HttpResponse body: #[99 97 102 233]) contentType: latin1].
server get: '/text' do: [(HttpResponse text: 'café') contentType: latin1].
server get: '/stream' do: [(HttpResponse stream: [:out | out << 'café']) contentType: latin1].
server get: '/packed' do: [(HttpResponse body: #[31 139]) contentType: latin1; header: 'Content-Encoding' put: 'br'].
server post: '/echo' do: [:request | {request bytes size. request json}].
server listenOn: 0.
url := 'http://127.0.0.1:' , server port printString.

#('/bytes' '/text' '/stream') do: [:each |
    (HttpClient get: url , each) in: [:response | {response body. response bytes size} printNl]].
"=> #('café' 4)"  "=> #('café' 4)"  "=> #('café' 4)"

[(HttpClient get: url , '/packed') body] on: Error do: [:error | error messageText displayNl].
"=> The body cannot be text here, as its Content-Encoding is 'br'"

post := [:name :value :body | | response |
    response := HttpClient new header: name put: value; post: url , '/echo' body: body.
    (response status printString , ' ' , response body) displayNl].
post value: 'Content-Type' value: 'application/json;Charset="Windows-1252"' value: '"€"'.  "=> 200 [3,""€""]"
post value: 'Content-Type' value: 'application/json; charset=UTF-8' value: '"€"'.          "=> 200 [5,""€""]"
post value: 'Content-Type' value: 'text/plain; charset=klingon' value: #[49].
"=> 415 Cannot read the body, as its charset 'klingon' is unknown"
post value: 'Content-Encoding' value: 'gzip' value: #[49].
"=> 415 Cannot read the body, as its Content-Encoding is 'gzip'"

"A response may be in any charset of the C library's."
server get: '/as' do: [:request |
    (HttpResponse body: (ByteArray readHexFrom: (request query: 'bytes')))
        contentType: 'text/plain; charset="' , (request query: 'charset') , '"'].
read := [:charset :hex |
    ([(HttpClient get: url , '/as?charset=' , charset , '&bytes=' , hex) body]
        on: ZnCharacterEncodingError do: [:error | error messageText]) displayNl].
read value: 'ISO-8859-2' value: 'a3f364bc'.  "=> Łódź"
read value: 'Shift_JIS' value: '93fa967b'.  "=> 日本"
read value: 'windows-1258' value: '6361'.  "=> ca"
read value: 'Shift_JIS' value: '93fa96'.  "=> The body cannot be text here, as its bytes are not 'Shift_JIS'"
read value: 'klingon' value: '31'.  "=> The body cannot be text here, as its charset 'klingon' is unknown"
read value: 'EUC-JP//IGNORE' value: '31'.
"=> The body cannot be text here, as its charset 'EUC-JP//IGNORE' is unknown"
