KvTestCase subclass: KvSupervisionTest [
    testTheDataOutlivesTheStoreProcess [
        self put: '/keys/tea' body: '1'.
        self crash: #store.
        self assert: (self get: '/keys/tea') is: 200 with: '{"key":"tea","value":1}'
    ]

    testTheApiComesBackOnItsPort [
        | url |
        url := server url.
        self crash: #api.
        self assert: (HttpClient get: url , '/status') status equals: 200
    ]

    crash: name [
        "Return when the child's successor has got as far as waiting for work."
        | victim next |
        victim := Process named: name.
        victim exit: #kill.
        [next := Process named: name.
         next notNil and: [next ~~ victim and: [next state == #waiting]]]
            whileFalse: [1 milliSeconds wait]
    ]
]
