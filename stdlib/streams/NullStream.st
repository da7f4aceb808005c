Stream subclass: NullStream [
    "Discards what is written, and counts it. Reading answers zeros or null characters for ever.

     (NullStream new print: 1000; position) >>> 4"
    | binary position |

    initialize [
        binary := false.
        position := 0
    ]

    binary [ binary := true ]
    ascii [ binary := false ]
    isBinary [ ^binary ]
    collectionSpecies [ ^binary ifTrue: [ ByteArray ] ifFalse: [ String ] ]
    atEnd [ ^false ]
    isEmpty [ ^false ]

    position [ ^position ]
    position: anInteger [ position := anInteger ]
    skip: count [ position := position + count ]
    reset [ position := 0 ]

    peek [ ^binary ifTrue: [ 0 ] ifFalse: [ Character null ] ]
    next [ ^self skip: 1; peek ]
    contents [ ^self shouldNotImplement ]

    nextPut: anObject [
        self skip: 1.
        ^anObject
    ]

    nextPutAll: aCollection [
        self skip: aCollection size.
        ^aCollection
    ]
]
