server := HttpServer new.
server post: '/' do: [:request | request form keys sorted]; listenOn: 0.
bodyOf := [:text | (text copyReplaceAll: '|' with: String crlf) asByteArray].
requestOf := [:type :text | | request |
    request := HttpRequest method: 'POST' target: '/' body: (bodyOf value: text).
    request headers at: 'Content-Type' put: type.
    request].
multipart := 'multipart/form-data; boundary=B'.
ask := [:type :text | | response |
    response := server respondTo: (requestOf value: type value: text).
    (response status printString , ' ' , response body) displayNl].

(HttpClient new header: 'Content-Type' put: multipart;
    post: 'http://127.0.0.1:' , server port printString
    body: (bodyOf value: '--B|Content-Disposition: form-data; name=colour||red|--B--|')) json printNl.
"=> #('colour')"

request := requestOf value: 'Multipart/Form-Data; charset=utf-8; Boundary="B;1"' value: 'preamble|--B;1  |'
    , 'content-disposition: form-data; name="a;%22b"||one|--B;1x|two|--B;1|'
    , 'Content-Disposition: form-data; name=tag|Content-Type: text/plain; charset=iso-8859-1||café|--B;1|'
    , 'Content-Disposition: form-data; name=tag||--B;1|'
    , 'Content-Disposition: form-data; name=tag|||--B;1|'
    , 'Content-Disposition: form-data; filename="C:\me\../a b.png"; name=photo|Content-Type: image/png||ÿ||--B;1--'.
((request form at: 'a;"b') copyReplaceAll: String crlf with: '|') displayNl.  "=> one|--B;1x|two"
(request formAll: #tag) printNl.                   "=> #('café' '' '')"
photo := request form at: 'photo'.
{photo filename. photo contentType. photo bytes} printNl.  "=> #('a b.png' 'image/png' #[255 13 10])"

ask value: multipart value: '--B--|'.              "=> 200 []"
ask value: multipart value: '--B|Content-Disposition: form-data; name=a||cut sh'.
"=> 400 Bad multipart form: it ends before its last boundary"
ask value: multipart value: '--B|Content-Type: text/plain||a|--B--'.
"=> 400 Bad multipart form: a part has no name"
ask value: 'multipart/form-data' value: '--B--'.
"=> 400 Bad multipart form: its Content-Type has no proper boundary"
(server respondTo: (requestOf value: multipart value: '--B|Content-Disposition: form-data; name=a||é|--B--'))
    status printNl.                                "=> 400"

ask value: 'application/x-www-form-urlencoded; charset=ISO-8859-1' value: 'caf%E9=1'.  "=> 200 [""café""]"
ask value: 'application/json' value: '{"a":"b=c"}'.
"=> 415 Cannot read the body, as a form was expected, and not 'application/json'"
