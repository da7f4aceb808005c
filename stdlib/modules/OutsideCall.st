Object subclass: OutsideCall [
    "One query, password hash or HTTP request, as the instruments see it: a pair of probes, a name
     for its waits, and a step of the request that its process serves. Only the library uses this."
    | kind service operation id start result |

    OutsideCall class >> query: sql of: service operation: word [
        ^self basicNew setKind: 1 service: service operation: word id: (self queryStart: sql)
    ]

    OutsideCall class >> hash: algorithm [
        ^self basicNew setKind: 2 service: 'passwords' operation: algorithm id: (self hashStart: algorithm)
    ]

    OutsideCall class >> fetch: method at: origin [
        ^self basicNew setKind: 3 service: 'http client' operation: method id: (self fetchStart: method , ' ' , origin)
    ]

    during: aBlock [
        "The block answers the count or status for the probe."
        <hidden>
        [result := aBlock value] ensure: [self announceEnd]
    ]

    waiting: aBlock [
        <hidden>
        | isStep |
        ^[isStep := self enter: kind service: service operation: operation. aBlock value]
            ensure: [self leave: isStep == true]
    ]

    "Private"

    setKind: anInteger service: aString operation: word id: aNumber [
        kind := anInteger.
        service := aString.
        operation := word.
        id := aNumber.
        start := Time nanosecondClock.
        result := -1
    ]

    announceEnd [
        kind = 1 ifTrue: [^self queryDone: id rows: result since: start].
        kind = 2 ifTrue: [^self hashDone: id bytes: result since: start].
        self fetchDone: id status: result since: start
    ]

    OutsideCall class >> queryStart: sql [ <primitive: 'probeQueryStart'> ^self primitiveFailed ]
    OutsideCall class >> hashStart: name [ <primitive: 'probeHashStart'> ^self primitiveFailed ]
    OutsideCall class >> fetchStart: text [ <primitive: 'probeFetchStart'> ^self primitiveFailed ]

    queryDone: anId rows: count since: time [ <primitive: 'probeQueryDone'> ]
    hashDone: anId bytes: count since: time [ <primitive: 'probeHashDone'> ]
    fetchDone: anId status: status since: time [ <primitive: 'probeFetchDone'> ]

    enter: aKind service: aString operation: word [ <primitive: 'outsideCallEnter'> ^false ]
    leave: isStep [ <primitive: 'outsideCallLeave'> ]
]
