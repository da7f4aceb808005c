"A long response arrives whole, and sending it puts no garbage in the old space."
"no stress: it looks at the size of each allocation, not at the collector"
body := ByteArray new: 1000003.
1 to: body size by: 97 do: [:index | body at: index put: index \\ 251].
sender := nil.
server := HttpServer new
    get: '/' do: [sender := Processor activeProcess pid. HttpResponse body: body];
    listenOn: 0.

allocations := DTrace trace: 'object_alloc' during: [
    ((HttpClient get: 'http://127.0.0.1:' , server port printString) bytes = body) printNl].  "=> true"
sizes := (allocations select: [:each | each pid = sender]) collect: [:each | each at: #bytes].
(sizes sum > body size) printNl.  "=> true"
(sizes max <= 65536) printNl.  "=> true"
