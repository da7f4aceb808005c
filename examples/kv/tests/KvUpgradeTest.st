KvTestCase subclass: KvUpgradeTest [
    testUpgradeKeepsTheData [
        self put: '/keys/tea' body: '"green"'.
        self assert: (self admin: '/upgrade') is: 200 with: '{"version":2,"keys":1}'.
        self assert: (self get: '/keys/tea')
            is: 200 with: '{"key":"tea","value":"green","revision":1}'.
        self assert: (self put: '/keys/tea' body: '"black"')
            is: 200 with: '{"key":"tea","value":"black","revision":2}'
    ]

    testReloadGoesBack [
        self admin: '/upgrade'; put: '/keys/tea' body: '"green"'.
        self assert: (self admin: '/reload') is: 200 with: '{"version":1,"keys":1}'.
        self assert: (self get: '/keys/tea') is: 200 with: '{"key":"tea","value":"green"}'
    ]

    testGoingBackLetsVersion2Finish [
        "A request that began on version 2 may still send these."
        | entry |
        self admin: '/upgrade'.
        entry := (KvEntry key: 'tea' value: 'green') updatedTo: 'black'.
        self admin: '/reload'.
        self assert: entry revision equals: 2.
        self assert: (entry setRevision: 3) revision equals: 3
    ]

    testAWebPageCannotUpgrade [
        | browser |
        browser := HttpClient new header: 'Origin' put: 'http://example.com'.
        self assert: (browser post: server adminUrl , '/upgrade' body: '') status equals: 403.
        self assert: ((self get: '/status') json at: 'version') equals: 1
    ]
]
