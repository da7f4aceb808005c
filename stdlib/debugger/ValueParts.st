Object subclass: ValueParts [
    "What an object is made of, as an inspector lists it: instance variables, and then elements. A
     collection of the library's shows only its elements.

     ((ValueParts of: {#a -> 1} asDictionary) from: 1 count: 5) >>> {'#a' -> 1}"
    | object fields keys elements elementCount |

    ValueParts class >> of: anObject [ ^self new setObject: anObject ]

    object [ ^object ]

    size [ ^fields size + elementCount ]

    fieldCount [ ^fields size ]

    from: first count: count [
        "Answer an Association of a label and a value for each."
        | last printer found |
        last := first + count - 1 min: self size.
        printer := SafePrinter new.
        found := printer
            value: [((first - fields size max: 1) to: last - fields size) collect: [:each | self elementAt: each]]
            ifFailed: [:problem | DebugError signal: 'Its elements cannot be read: ' , problem].
        ^((first to: (last min: fields size)) collect: [:each | (fields at: each) first asString -> (fields at: each) last])
            , (found collect: [:each | (printer print: each key limit: 40) -> each value])
    ]

    indexOfLabel: aString [
        "Answer the number of an instance variable, or of a key as it prints or without its quotes, or 0."
        | index |
        index := fields findFirst: [:each | each first asString = aString].
        (index > 0 or: [keys isNil]) ifTrue: [^index].
        index := SafePrinter new
            value: [keys findFirst: [:each | each asString = aString or: [each printString = aString]]]
            ifFailed: [:problem | 0].
        ^index = 0 ifTrue: [0] ifFalse: [fields size + index]
    ]

    atLabel: aString put: value [
        | index |
        index := self indexOfLabel: aString.
        (index = 0 and: [keys isNil and: [aString isAllDigits]]) ifTrue: [index := fields size + aString asInteger].
        SafePrinter new
            value: [
                index <= fields size
                    ifTrue: [object instVarAt: index put: value]
                    ifFalse: [object at: (self elementAt: index - fields size) key put: value]]
            ifFailed: [:problem | DebugError signal: problem]
    ]

    "Private"

    setObject: anObject [
        | class |
        object := anObject.
        class := DebugMirror classOf: object.
        fields := DebugMirror fieldsOf: object.
        elementCount := 0.
        (class includesBehavior: Collection) ifTrue: [^self takeElements].
        ((class includesBehavior: Object) and: [class isVariable])
            ifTrue: [elementCount := SafePrinter new value: [object basicSize asInteger] ifFailed: [:problem | 0]]
    ]

    takeElements [
        elementCount := SafePrinter new
            value: [
                object isDictionary
                    ifTrue: [keys := (object size > 1000 ifTrue: [object keys] ifFalse: [object keysSortedSafely]) asArray]
                    ifFalse: [elements := (object isKindOf: ArrayedCollection) ifTrue: [object] ifFalse: [object asArray]].
                (keys ifNil: [elements]) size asInteger]
            ifFailed: [:problem | ^self].
        (DebugMirror isOfLibrary: object) ifTrue: [fields := #()]
    ]

    elementAt: index [
        keys ifNotNil: [^(keys at: index) -> (object at: (keys at: index) ifAbsent: [nil])].
        ^index -> (elements ifNil: [object basicAt: index] ifNotNil: [elements at: index])
    ]
]
