Smalltalk os environment at: 'SPYGLASS_OBSERVE_TOKEN' put: 'sesame'.
server := HttpServer new.
server get: '/items/:id' do: [Processor activeProcess instVarNamed: #route].
server observeAt: '/debug'; listenOn: 0.
client := HttpClient new header: 'Authorization' put: 'Bearer sesame'; header: 'Connection' put: 'close'; yourself.
get := [:path | client get: 'http://127.0.0.1:' , server port printString , path].
statuses := [#('/' '/metrics' '/profile?secs=0.01') collect: [:each | (get value: '/debug' , each) status]].

(get value: '/items/7') body displayNl.                  "=> GET /items/:id"
[server connectionCount = 0] whileFalse: [1 milliSeconds wait].
((get value: '/debug/metrics') body lines
    detect: [:each | each beginsWith: 'spyglass_http_requests_total']) displayNl.
"=> spyglass_http_requests_total{route=""GET /items/:id"",status=""200""} 1"

(#('' '/' '/profile?secs=0.01' '/pprof/profile?seconds=0.01' '/debug/pprof/allocs?seconds=0.01' '/x')
    collect: [:each | (get value: '/debug' , each) status]) printNl.  "=> #(200 200 200 200 200 404)"
(get value: '/debug/profile?secs=x') body trimBoth displayNl.
"=> secs is a number from 0.001 to 300, not ""x"""

"The token holds through a proxy, but not for another origin's page."
client header: 'X-Forwarded-For' put: 'somebody'.
statuses value printNl.                                  "=> #(200 200 200)"
client header: 'Sec-Fetch-Site' put: 'cross-site'.
statuses value printNl.                                  "=> #(403 403 403)"

"A local client that looks like no proxy needs the token too, and with none set nobody is answered."
client := HttpClient new.
statuses value printNl.                                  "=> #(401 401 401)"

child := Program shell: 'echo "${SPYGLASS_OBSERVE_TOKEN-unset} $OTHER"'.
Smalltalk os environment at: 'OTHER' put: 'kept'.
child output trimBoth displayNl.                         "=> unset kept"
(child environmentAt: 'OTHER' put: 'changed'; output) trimBoth displayNl.  "=> unset changed"
(child environmentAt: 'SPYGLASS_OBSERVE_TOKEN' put: 'given'; output) trimBoth displayNl.  "=> given changed"

Smalltalk os environment removeKey: 'SPYGLASS_OBSERVE_TOKEN'.
statuses value printNl.                                  "=> #(403 403 403)"
client header: 'Authorization' put: 'Bearer '.
statuses value printNl.                                  "=> #(403 403 403)"
([HttpServer new observeAt: '/debug'; listenOn: 0 host: '0.0.0.0'] on: IllegalOperation do: [:error | error class])
    printNl.                                             "=> IllegalOperation"
