server := HttpServer new.
ask := [:method :target | | response |
    response := server respondTo: (HttpRequest method: method target: target).
    (response status printString , ' ' , response body) displayNl].

"The most exact route wins, in whatever order they were given."
server get: '/files/*rest' do: [:request | 'rest <' , (request param: #rest) , '>'].
server get: '/files/:name' do: [:request | 'name ' , (request param: 'name')].
server get: '/files/index' do: ['index'].
server get: '/' do: [:request | (request param: #none) printString].
ask value: 'GET' value: '/files/index'.            "=> 200 index"
ask value: 'GET' value: '/files/a%2Fb+%C3%A9?x'.   "=> 200 name a/b+é"
ask value: 'GET' value: '/files/a/b%20c'.          "=> 200 rest <a/b c>"
ask value: 'GET' value: '/files/'.                 "=> 200 rest <>"
ask value: 'GET' value: '/files'.                  "=> 404 Not Found"
ask value: 'GET' value: '/'.                       "=> 200 nil"
ask value: 'GET' value: 'http://host/files/index'. "=> 200 index"
ask value: 'GET' value: 'http://host'.             "=> 200 nil"

"No parameter leads out of a folder."
(#('/etc/x' '%2Fetc' '%2fetc/x' '..' '%2E%2E' '..%2Fx' '../x' 'a/../../x' 'a/b%2F..')
    collect: [:each | (server respondTo: (HttpRequest method: 'GET' target: '/files/' , each)) status])
    asSet printNl.                                 "=> a Set(400)"
ask value: 'GET' value: '/files/a..b/..c//d/'.     "=> 200 rest <a..b/..c//d/>"

server put: '/files/:name' do: [nil]; method: #options path: '/*' do: [:r | r param: '*'].
ask value: 'PUT' value: '/files/index'.            "=> 204 "
ask value: 'OPTIONS' value: '/a/b'.                "=> 200 a/b"
refusal := server respondTo: (HttpRequest method: 'POST' target: '/files/a').
refusal status printNl.                            "=> 405"
(refusal header: 'allow') displayNl.               "=> GET, HEAD, OPTIONS, PUT"

"A route replaces one for the same paths, whatever it calls its parameters."
server get: '/files/:id' do: [:request | {request param: #id}].
ask value: 'GET' value: '/files/a'.                "=> 200 [""a""]"
server removeMethod: 'GET' path: '/files/:other'.
ask value: 'GET' value: '/files/a'.                "=> 200 rest <a>"

request := HttpRequest method: 'POST' target: '/a%20b?x=1&y=a%2Bb+c&x=2&flag&e==' body: 'n=%C3%A9'.
request path printNl.                              "=> '/a b'"
(#(x y flag e z) collect: [:each | request query: each]) printNl.  "=> #('1' 'a+b c' '' '=' nil)"
(request query: 'z' ifAbsent: [0]) printNl.        "=> 0"
(request form at: 'n') printNl.                    "=> 'é'"

{[server get: 'a' do: []]. [server get: '/*a/b' do: []]. [server get: '/' do: 3].
 [server method: 'G T' path: '/' do: []]. [HttpResponse status: 99]. [HttpResponse body: 3].
 [server limits idleTimeout: 5]. [server limits maxConnections: 0]. [server wait]}
    do: [:each | each on: Error do: [:error | error messageText displayNl]].
"=> A route's path starts with a slash, unlike 'a'"
"=> Only the last segment of /*a/b may be a wildcard"
"=> A handler is a block that takes the request, not 3"
"=> 'G T' cannot be an HTTP method"
"=> An HTTP status is an integer from 200 to 599, not 99"
"=> A body is a String or a ByteArray, not 3"
"=> A time-out is a Duration, such as 5 seconds, not 5"
"=> This limit is an integer of at least 1, not 0"
"=> Send listenOn: to a server before wait"
