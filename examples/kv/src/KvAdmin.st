HttpServer subclass: KvAdmin [
    "Loads new code into the running server. A caller picks one of two fixed folders, and nothing
     that it sends is ever run. This has a port of its own, so that a proxy never leads here."
    | api |

    KvAdmin class >> for: aKvApi [ ^self new setApi: aKvApi ]

    setApi: aKvApi [
        api := aKvApi.
        self
            post: '/reload' do: [self load: '../src'];
            post: '/upgrade' do: [self load: '../v2']
    ]

    respondTo: aRequest [
        "Any web page can make a browser post to this machine, but the browser then says so."
        (aRequest header: 'Origin') ifNotNil: [^self refuse: 403 because: 'not from a browser'].
        ^super respondTo: aRequest
    ]

    load: folder [
        [Smalltalk load: folder] on: LoadError do: [:error |
            Log error: error description.
            ^self refuse: 422 because: error description].
        api addRoutes.
        Log info: 'now running version ' , api version printString.
        ^api status
    ]

    refuse: status because: reason [
        ^HttpResponse status: status json: {#error -> reason} asDictionary
    ]
]
