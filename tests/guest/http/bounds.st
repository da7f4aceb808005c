"What clients and handlers make a server hold stays within the heap's limit."
"options: --max-heap 32M"
"no stress: the bodies are large and the stacks deep"
Object subclass: Abyss [ fall: depth [ depth \\ 1000 = 0 ifTrue: [Processor yield]. ^(self fall: depth + 1) + 1 ] ]

Log level: #off.
page := (String new: 5000000 withAll: $a) at: 70000 put: $é; yourself.
server := HttpServer new.
server
    get: '/page' do: [page];
    get: '/stream' do: [HttpResponse stream: [:out | out nextPutAll: page]];
    get: '/deep' do: [Abyss new fall: 0];
    post: '/sum' do: [:request | (request bytes inject: 0 into: [:sum :each | sum * 31 + each \\ 1000003]) printString];
    listenOn: 0.
client := HttpClient new header: 'Connection' put: 'close'.
url := 'http://127.0.0.1:' , server port printString.
open := [:line :fields |
    (Socket connectTo: '127.0.0.1' port: server port)
        send: line , ' HTTP/1.1' , String crlf , 'Host: x' , String crlf , fields , String crlf;
        yourself].
statusOf := [:socket | (socket receive first: 12) utf8Decoded last: 3].
closeAll := [:sockets | sockets do: [:each | each close]. [server connectionCount > 0] whileTrue: [1 milliSeconds wait]].

"Clients that do not read share one String."
idlers := (1 to: 16) collect: [:each | open value: (each odd ifTrue: ['GET /page'] ifFalse: ['GET /stream']) value: ''].
(idlers collect: statusOf) asSet asArray printNl.  "=> #('200')"
Smalltalk garbageCollect.
(Smalltalk usedBytes < 10000000) printNl.  "=> true"
((client get: url , '/page') bytes = page utf8Encoded) printNl.  "=> true"
((client head: url , '/page') header: 'Content-Length') displayNl.  "=> 5000001"
closeAll value: idlers.

"A text that changes its length on the way is not passed off as whole."
page := String new: 12000000 withAll: $a.
idler := open value: 'GET /page' value: ''.
statusOf value: idler.
page at: page size put: $é.
received := 0.
[(bytes := idler receive) isEmpty] whileFalse: [received := received + bytes size].
(received < page size) printNl.  "=> true"
page := nil.

"An upload that has stopped makes room for one that has not."
server limits maxUploadMemory: 1000000.
body := ByteArray withAll: ((1 to: 700000) collect: [:each | each \\ 251]).
idler := open value: 'POST /sum' value: 'Content-Length: 2000000' , String crlf.
idler send: body.
[(response := client post: url , '/sum' body: body) status = 200 and: [(idler receiveWithin: 50 milliSeconds) notNil]]
    whileFalse.
(response body asNumber = (body inject: 0 into: [:sum :each | sum * 31 + each \\ 1000003])) printNl.  "=> true"
(client post: url , '/sum' body: body , body) status printNl.  "=> 503"
closeAll value: {idler}.

"Each of eight recursions fails, and their stacks never pass the limit together."
grown := DTrace subscribe: 'stack_grow'.
divers := (1 to: 8) collect: [:each | open value: 'GET /deep' value: ''].
(divers collect: statusOf) asSet asArray printNl.  "=> #('500')"
largest := Dictionary new.
grown takeAll do: [:event | largest at: (event at: #pid) put: (event at: #bytes)].
((largest values sorted last: 8) first < 4000000) printNl.  "=> true"
