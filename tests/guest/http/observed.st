server := HttpServer new.
server get: '/items/:id' do: [Processor activeProcess instVarNamed: #route].
server observeAt: '/debug'; listenOn: 0.
get := [:path | HttpClient get: 'http://127.0.0.1:' , server port printString , path].

(get value: '/items/7') body displayNl.                  "=> GET /items/:id"
[server connectionCount = 0] whileFalse: [1 milliSeconds wait].
((get value: '/debug/metrics') body lines
    detect: [:each | each beginsWith: 'spyglass_http_requests_total']) displayNl.
"=> spyglass_http_requests_total{route=""GET /items/:id"",status=""200""} 1"

(#('' '/' '/profile?secs=0.01' '/pprof/profile?seconds=0.01' '/debug/pprof/allocs?seconds=0.01' '/x')
    collect: [:each | (get value: '/debug' , each) status]) printNl.  "=> #(200 200 200 200 200 404)"
(get value: '/debug/profile?secs=x') body trimBoth displayNl.
"=> secs is a number from 0.001 to 300, not ""x"""

proxy := HttpClient new header: 'X-Forwarded-For' put: 'somebody'; yourself.
(proxy get: 'http://127.0.0.1:' , server port printString , '/debug/') isSuccess printNl.  "=> false"
