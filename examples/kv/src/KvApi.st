HttpServer subclass: KvApi [
    "The store over HTTP. A route's block stays on the code that made it, so each only sends a
     message."
    | store |

    KvApi class >> on: aStore [ ^self new setStore: aStore ]

    setStore: aStore [
        store := aStore.
        self limits maxBodySize: 1024 * 1024.
        self addRoutes
    ]

    addRoutes [
        self
            get: '/status' do: [self status];
            get: '/keys' do: [store keys];
            get: '/keys/:key' do: [:request | self read: (request param: #key)];
            put: '/keys/:key' do: [:request | self write: request json at: (request param: #key)];
            delete: '/keys/:key' do: [:request | self remove: (request param: #key)]
    ]

    version [ ^1 ]

    "Handlers"

    status [ ^{#version -> self version. #keys -> store size} asOrderedDictionary ]

    read: key [ ^(store at: key) ifNil: [self notFound: key] ]

    write: value at: key [
        "JSON may nest only so deep, and an entry is deeper than its value."
        [Json print: (KvEntry key: key value: value)]
            on: JsonError do: [:error | HttpError status: 400 signal: error messageText].
        ^store at: key put: value
    ]

    remove: key [
        (store removeKey: key) ifNil: [^self notFound: key].
        ^HttpResponse status: 204
    ]

    notFound: key [
        ^HttpResponse status: 404 json: {#error -> 'no such key'. #key -> key} asOrderedDictionary
    ]
]
