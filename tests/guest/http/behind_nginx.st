"Nothing leaks, and no cut stream passes for a whole one, through either kind of proxy_pass."
Smalltalk load: 'fixtures/Nginx.st'.
Smalltalk os environment at: 'SPYGLASS_OBSERVE_TOKEN' put: 'sesame'.

user := ProcessLocalVariable new.
headArrived := Semaphore new.
db := (Service named: #db workers: 1) on: #query do: [Error signal: 'password=hunter2']; start.
server := HttpServer new.
server get: '/login' do: [:request |
    user value: 'alice'.
    Processor activeProcess send: 'for alice'.
    request peerPort].
server get: '/whoami' do: [:request | {request peerPort. user value. Processor activeProcess mailboxSize}].
server get: '/files/*path' do: [:request | ('/srv' asFileReference / (request param: #path)) fullName].
server get: '/report' do: [:request |
    HttpResponse stream: [:out |
        out << (String new: 70000 withAll: $a); flush.
        headArrived wait.
        (request query includesKey: 'fail') ifTrue: [Error signal: 'halfway']]].
server expose: db; observeAt: '/debug'; listenOn: 0.

check := [:nginx :host | | client get download login next answer |
    client := HttpClient new header: 'Host' put: host; timeout: 5 minutes; yourself.
    get := [:path | client get: nginx url , path].

    login := (get value: '/login') json.
    next := (get value: '/whoami') json.
    ('same connection: {1}, user: {2}, mail: {3}' format: {login = next first. next second. next third}) displayNl.

    (#('/files/a/b' '/files//etc/x' '/files/a/../b' '/files/%2Fetc/x') collect: [:each |
        (get value: each) in: [:it | it isSuccess ifTrue: [it body] ifFalse: [it status]]]) printNl.

    answer := client post: nginx url , '/services/db/query' json: nil.
    {answer status. answer body includesSubstring: 'hunter2'} printNl.

    (#('/debug' '/debug/metrics' '/debug/profile?secs=0.01') collect: [:each | (get value: each) status]) printNl.

    "The stream ends only when nginx has sent its 200, so that it is too late for a 502."
    download := [:path | | socket reader status isWhole |
        socket := Socket connectTo: '127.0.0.1' port: nginx url asZnUrl port.
        socket send: (String crlf join: {'GET ' , path , ' HTTP/1.1'. 'Host: ' , host. 'Connection: close'. ''. ''}).
        reader := socket readStream.
        status := reader next: 12.
        headArrived signal.
        isWhole := reader upToEnd endsWith: (String crlf join: #('' '0' '' '')).
        (status , (isWhole ifTrue: [' whole'] ifFalse: [' cut'])) displayNl.
        socket close].
    download value: '/report'; value: '/report?fail'.

    client header: 'Authorization' put: 'Bearer sesame'.
    ((get value: '/debug/metrics') body lines
        select: [:each | each beginsWith: 'spyglass_http_requests_total{route="GET /report"']
        thenCollect: [:each | each copyAfter: $,]) do: [:each | each displayNl]].

Nginx before: server port do: [:nginx |
    check value: nginx value: 'bare'.
    "=> same connection: false, user: nil, mail: 0"
    "=> #('/srv/a/b' 400 400 400)"
    "=> #(500 false)"
    "=> #(401 401 401)"
    "=> HTTP/1.1 200 whole"
    "=> HTTP/1.1 200 cut"
    "=> status=""200""} 1"
    "=> status=""500""} 1"

    check value: nginx value: 'kept'
    "=> same connection: true, user: nil, mail: 0"
    "=> #('/srv/a/b' 400 400 400)"
    "=> #(500 false)"
    "=> #(401 401 401)"
    "=> HTTP/1.1 200 whole"
    "=> HTTP/1.1 200 cut"
    "=> status=""200""} 2"
    "=> status=""500""} 2"].

"stderr: db.query failed: Error: password=hunter2"  "stderr: GET /report failed: Error: halfway"
