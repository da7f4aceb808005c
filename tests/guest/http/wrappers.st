HttpServer subclass: Guarded [
    respondTo: aRequest [
        | response |
        (aRequest header: 'X-Banned') ifNotNil: [^HttpResponse status: 401].
        aRequest path = '/unrouted' ifTrue: [^HttpResponse text: aRequest body].
        response := super respondTo: aRequest.
        ('saw ' , response status printString) displayNl.
        ^response
    ]
]

Smalltalk load: 'fixtures/RawClient.st'.
stopped := (Service named: #stopped workers: 1) on: #it do: [1].
server := Guarded new.
server get: '/mine' do: [HttpError status: 403 signal: 'Not yours']; get: '/busy' do: [stopped call: #it].
server post: '/json' do: [:request | request json]; get: '/bug' do: [Json parse: '?'].
try := [:method :target | server respondTo: (HttpRequest method: method target: target body: '?')].

"A wrapper sees each refusal as a response. A failure is still an error."
(try value: 'GET' value: '/mine') body displayNl.  "=> saw 403"  "=> Not yours"
try value: 'GET' value: '/busy'.                   "=> saw 503"
try value: 'POST' value: '/json'.                  "=> saw 400"
[try value: 'GET' value: '/bug'] on: Error do: [:error | error class printNl].  "=> JsonSyntaxError"

"It can refuse an upload before that is sent, and it can ask for one."
server listenOn: 0.
upload := 'HTTP/1.1|Host: h|Expect: 100-continue|Content-Length: 2|'.
(RawClient ask: server for: 'POST /json ' , upload , 'X-Banned: 1||') displayNl.
"=> HTTP/1.1 401 Unauthorized|Content-Length: 0|Connection: close||"
client := RawClient to: server.
(client send: 'POST /unrouted ' , upload , '|'; through: '||') displayNl.  "=> HTTP/1.1 100 Continue||"
(client send: 'hi'; through: 'hi') displayNl.      "=> HTTP/1.1 200 OK|Content-Length: 2||hi"
