KvTestCase subclass: KvApiTest [
    testPutThenGet [
        self put: '/keys/tea' body: '{"cups": [1, 2.5]}'.
        self assert: (self get: '/keys/tea') is: 200 with: '{"key":"tea","value":{"cups":[1,2.5]}}'
    ]

    testPutReplaces [
        self put: '/keys/tea' body: '1'; put: '/keys/tea' body: 'null'.
        self assert: (self get: '/keys/tea') is: 200 with: '{"key":"tea","value":null}'
    ]

    testDelete [
        self put: '/keys/tea' body: '1'.
        self assert: (self delete: '/keys/tea') is: 204 with: ''.
        self assert: (self delete: '/keys/tea') status equals: 404.
        self assert: (self get: '/keys/tea') is: 404 with: '{"error":"no such key","key":"tea"}'
    ]

    testKeysAreSorted [
        #('tea' 'caf%C3%A9' 'a%2Fb') do: [:each | self put: '/keys/' , each body: 'true'].
        self assert: (self get: '/keys') json equals: #('a/b' 'café' 'tea')
    ]

    testBadJsonIsNotStored [
        | tooDeep |
        tooDeep := ('[' repeat: Json maximumDepth) , (']' repeat: Json maximumDepth).
        self assert: (self put: '/keys/tea' body: '{oops') status equals: 400.
        self assert: (self put: '/keys/tea' body: tooDeep) status equals: 400.
        self assert: (self get: '/status') is: 200 with: '{"version":1,"keys":0}'
    ]

    testAdminRoutesAreNotPublic [
        self assert: (HttpClient post: server url , '/upgrade' body: '') status equals: 404
    ]
]
