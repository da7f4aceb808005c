TestCase subclass: KvTestCase [
    "Gives each test a running server of version 1."
    | server logLevel |

    KvTestCase class >> isAbstract [ ^self == KvTestCase ]

    setUp [
        "`spyglass test` has loaded the whole folder, v2 included."
        Smalltalk load: '../src'.
        logLevel := Log level.
        Log level: #off.
        server := KvServer new startOn: 0 admin: 0
    ]

    tearDown [
        server stop.
        Log level: logLevel
    ]

    get: path [ ^HttpClient get: server url , path ]

    put: path body: text [ ^HttpClient put: server url , path body: text ]

    delete: path [ ^HttpClient delete: server url , path ]

    admin: path [ ^HttpClient post: server adminUrl , path body: '' ]

    assert: aResponse is: status with: text [
        self assert: aResponse status equals: status.
        self assert: aResponse body equals: text
    ]
]
