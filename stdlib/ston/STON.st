Object subclass: STON [
    "Smalltalk Object Notation: a superset of JSON that keeps classes, symbols, sharing and cycles.
     The text chooses which classes are instantiated, so read text from strangers with Json.

     (STON toString: {#at -> (1 @ 2). 'it'}) >>> '[#at:Point[1,2],''it'']'
     (STON fromString: 'Set [ 1/2 ]') >>> (Set with: 1/2)"

    STON class >> reader [ ^STONReader new ]
    STON class >> writer [ ^STONWriter new ]
    STON class >> jsonWriter [ ^self writer jsonMode: true; referencePolicy: #error ]

    "What untagged text stands for"

    STON class >> listClass [ ^Array ]
    STON class >> mapClass [ ^Dictionary ]
    STON class >> associationClass [ ^Association ]
    STON class >> classNameKey [ ^#className ]

    "Reading"

    STON class >> fromString: aString [ ^(STONReader on: aString readStream) nextAndLast ]
    STON class >> fromStream: input [ ^(STONReader on: input) next ]
    STON class >> fromStreamWithComments: input [ ^(STONReader on: input) allowComments; next ]

    STON class >> fromStringWithComments: text [
        ^(STONReader on: text readStream) allowComments; nextAndLast
    ]

    "Writing"

    STON class >> toString: anObject [ ^self writer stringFor: anObject ]
    STON class >> toStringPretty: anObject [ ^self writer prettyPrint: true; stringFor: anObject ]
    STON class >> toJsonString: anObject [ ^self jsonWriter stringFor: anObject ]

    STON class >> toJsonStringPretty: anObject [
        ^self jsonWriter prettyPrint: true; stringFor: anObject
    ]

    STON class >> put: anObject onStream: out [ self writer on: out; nextPut: anObject ]
    STON class >> put: anObject asJsonOnStream: out [ self jsonWriter on: out; nextPut: anObject ]

    STON class >> put: anObject onStreamPretty: out [
        self writer prettyPrint: true; on: out; nextPut: anObject
    ]

    STON class >> put: anObject asJsonOnStreamPretty: out [
        self jsonWriter prettyPrint: true; on: out; nextPut: anObject
    ]
]
