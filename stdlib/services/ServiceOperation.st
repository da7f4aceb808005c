Object subclass: ServiceOperation [
    "One operation of a Service: its handler, and how the VM's ledger knows it."
    | service selector name id handler |

    ServiceOperation class >> named: aSymbol of: aService handler: aBlock [
        <hidden>
        self check: aBlock.
        ^self basicNew setService: aService selector: aSymbol handler: aBlock
    ]

    ServiceOperation class >> check: aBlock [
        <hidden>
        (aBlock isBlock and: [aBlock numArgs <= 1]) ifFalse: [
            InvalidArgument signal: 'A handler is a block that takes the argument, not ' , aBlock briefDescription]
    ]

    setService: aService selector: aSymbol handler: aBlock [
        service := aService.
        selector := aSymbol.
        handler := aBlock.
        name := (aService name , '.' , aSymbol) asString.
        name beReadOnlyObject.
        id := RequestLedger idOf: aService name operation: aSymbol isRemote: false
    ]

    name [ ^name ]
    id [ ^id ]
    handler [ ^handler ]

    logFailure: anException [ service logFailure: anException of: selector ]
]
