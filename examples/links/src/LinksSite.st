HttpServer subclass: LinksSite [
    "The routes, and the supervisor of the two workers."
    | store accounts visits webhook workers |

    LinksSite class >> on: aDatabase webhook: url [ ^self new setDatabase: aDatabase webhook: url ]

    setDatabase: aDatabase webhook: url [
        store := LinksStore on: aDatabase.
        accounts := LinksAccounts on: aDatabase.
        visits := LinksVisits for: store.
        webhook := url.
        self limits maxBodySize: 16 * 1024.
        self
            get: '/' do: [:request | self home: request];
            get: '/:code' do: [:request | self follow: (request param: #code)];
            get: '/live' do: [:request | self feedFor: (self userOf: request)];
            post: '/links' do: [:request | self shorten: request];
            post: '/signup' do: [:request | self enter: request by: #signUp:password:];
            post: '/login' do: [:request | self enter: request by: #logIn:password:];
            post: '/logout' do: [:request | self leave: request];
            serve: '/static' from: thisContext method fileName asFileReference parent parent / 'public'
    ]

    startOn: port host: host shared: aBoolean [
        self listenOn: port host: host shared: aBoolean.
        workers := Supervisor oneForOne maxRestarts: 1000 within: 1 second; backoffFrom: 100 milliSeconds to: 5 seconds; yourself.
        workers child: nil do: [visits run].
        workers start
    ]

    notifyThrough: brokerOrNil [
        "One site of each VM does this."
        webhook ifNotNil: [workers child: nil do: [(LinksNotifier for: store webhook: webhook) runThrough: brokerOrNil]]
    ]

    url [ ^(self tls ifNil: ['http://'] ifNotNil: ['https://']) , self address , ':' , self port printString ]

    stop [
        super stop.
        workers ifNotNil: [workers stop]
    ]

    respondTo: aRequest [
        | response |
        (aRequest method = 'POST' and: [aRequest isFromOwnSite not]) ifTrue: [^HttpResponse status: 403 text: 'Another site may not post here'].
        response := [super respondTo: aRequest] on: DatabaseError do: [:error |
            Log error: 'The database failed' with: {#reason -> error messageText}.
            HttpResponse explaining: 503].
        (response status >= 400 and: [self isFromBrowser: aRequest]) ifFalse: [^response].
        ^(LinksPages refusal: response body) status: response status; yourself
    ]

    "Routes"

    home: request [
        | name |
        name := (self nameOrNilOf: request) ifNil: [^LinksPages welcome].
        ^LinksPages links: (store linksOf: name) of: name
    ]

    follow: code [
        | url |
        url := (code includes: Character null) ifFalse: [store urlAt: code].
        url ifNil: [^HttpResponse explaining: 404].
        visits note: code.
        ^(HttpResponse status: 302) header: 'Location' put: url; yourself
    ]

    shorten: request [
        | owner url code |
        owner := self userOf: request.
        url := (self field: 'url' of: request) trimBoth.
        (url size <= 2000 and: [url asLowercase matchesRegex: 'https?\://[^\s/]\S*']) ifFalse: [
            HttpError status: 400 signal: 'A link is an http or https address of up to 2,000 characters'].
        code := store add: url for: owner noticing: webhook notNil.
        (self isFromBrowser: request) ifTrue: [^HttpResponse redirectTo: '/'].
        ^HttpResponse status: 201 json: {#code -> code. #url -> url} asDictionary
    ]

    feedFor: name [
        ^HttpResponse events: [:feed | | last |
            [| links |
             links := store linksOf: name.
             links = last ifFalse: [feed send: (last := links)].
             1 second wait] repeat]
    ]

    enter: request by: selector [
        | token |
        token := accounts perform: selector with: (self field: 'name' of: request) trimBoth asLowercase with: (self field: 'password' of: request).
        ^(HttpResponse redirectTo: '/') cookie: #session put: token maxAge: LinksAccounts sessionLength; yourself
    ]

    leave: request [
        (request cookie: #session) ifNotNil: [:token | accounts logOut: token].
        ^(HttpResponse redirectTo: '/') removeCookie: #session; yourself
    ]

    "Private"

    nameOrNilOf: request [ ^(request cookie: #session) ifNotNil: [:token | accounts nameFor: token] ]

    userOf: request [ ^(self nameOrNilOf: request) ifNil: [HttpError status: 401 signal: 'Log in first'] ]

    isFromBrowser: request [ ^(request header: 'Accept' ifAbsent: ['']) beginsWith: 'text/html' ]

    field: name of: request [
        | value |
        value := request form at: name ifAbsent: [nil].
        (value isString and: [value allSatisfy: [:each | each codePoint >= 32 and: [each codePoint ~= 127]]]) ifTrue: [^value].
        ^HttpError status: 400 signal: 'The form needs a line of text for ' , name
    ]
]
