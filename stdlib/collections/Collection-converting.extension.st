Collection extend [
    "Other kinds of collection"

    asArray [
        | array index |
        array := Array new: self size.
        index := 0.
        self do: [:each | array at: (index := index + 1) put: each].
        ^array
    ]

    asSequence [
        "Answer something that understands at:, without copying if that can be helped."
        ^self asArray
    ]

    asBag [ ^Bag withAll: self ]
    asByteArray [ ^ByteArray withAll: self ]
    asCollection [ ^self ]
    asDictionary [ ^Dictionary newFrom: self ]
    asFloatArray [ ^self asFloat32Array ]
    asFloat32Array [ ^Float32Array withAll: self ]
    asFloat64Array [ ^Float64Array withAll: self ]
    asIdentitySet [ ^IdentitySet withAll: self ]
    asIntegerArray [ ^IntegerArray withAll: self ]
    asLinkedList [ ^LinkedList withAll: self ]
    asOrderedCollection [ ^OrderedCollection withAll: self ]
    asOrderedDictionary [ ^OrderedDictionary newFrom: self ]
    asOrderedIdentityDictionary [ ^OrderedIdentityDictionary newFrom: self ]
    asSet [ ^Set withAll: self ]
    asSmallDictionary [ ^SmallDictionary newFrom: self ]
    asSortedCollection [ ^SortedCollection withAll: self ]
    asSortedCollection: aBlock [ ^(SortedCollection sortBlock: aBlock) addAll: self; yourself ]
    asWordArray [ ^WordArray withAll: self ]
    sorted [ ^self sorted: nil ]
    sorted: aBlock [ ^self asArray sort: aBlock ]

    "Lists in words"

    asCommaString [ ^String streamContents: [:out | self asStringOn: out delimiter: ', '] ]

    asCommaStringAnd [
        "#(1 2 3) asCommaStringAnd >>> '1, 2 and 3'"
        ^String streamContents: [:out | self asStringOn: out delimiter: ', ' last: ' and ']
    ]

    asStringOn: aStream delimiter: delimiter [
        self asStringOn: aStream delimiter: delimiter last: delimiter
    ]

    asStringOn: aStream delimiter: delimiter last: lastDelimiter [
        self writeOn: aStream as: #asString delimiter: delimiter last: lastDelimiter
    ]

    printOn: aStream delimiter: delimiter last: lastDelimiter [
        self writeOn: aStream as: #printString delimiter: delimiter last: lastDelimiter
    ]

    writeOn: aStream as: textBlock delimiter: delimiter last: lastDelimiter [
        | size |
        size := self size.
        self withIndexDo: [:each :index |
            index > 1 ifTrue: [
                aStream nextPutAll: (index = size ifTrue: [lastDelimiter] ifFalse: [delimiter])].
            aStream nextPutAll: (textBlock value: each)]
    ]
]
