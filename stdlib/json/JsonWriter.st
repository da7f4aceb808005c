Object subclass: JsonWriter [
    "Writes objects as JSON on a stream of characters. Use it through Json."
    | stream isPretty depth deepest level hasItems |

    JsonWriter class >> on: aStream [ ^self basicNew setStream: aStream ]

    setStream: aStream [
        stream := aStream.
        isPretty := false.
        depth := level := 0
    ]

    bePretty [ isPretty := true ]

    write: anObject [
        anObject isString ifTrue: [^self writeString: anObject].
        anObject isNumber ifTrue: [^self writeNumber: anObject].
        anObject ifNil: [^stream nextPutAll: 'null'].
        (anObject == true or: [anObject == false]) ifTrue: [^stream print: anObject].
        anObject isCharacter ifTrue: [^self writeString: anObject asString].
        self enter: anObject.
        self writeComposite: anObject.
        depth := depth - 1
    ]

    "Private"

    JsonWriter class >> plainTextOf: anObject [
        "Answer the compact JSON for a small tree of Arrays, Dictionaries, numbers and strings that
         need no escapes. Answer nil for anything else."
        ^self plainTextOf: anObject dictionary: Dictionary basicNew entry: Association basicNew
    ]

    JsonWriter class >> plainTextOf: anObject dictionary: aDictionary entry: anAssociation [
        <primitive: 'jsonPrintPlain'>
        ^nil
    ]

    writeComposite: anObject [
        "The short cut is for shallow objects, so that it cannot overstep the limit on depth."
        (isPretty or: [depth > 8]) ifFalse: [
            (JsonWriter plainTextOf: anObject) ifNotNil: [:text | ^stream nextPutAll: text]].
        anObject isDictionary ifTrue: [^self writeMembersOf: anObject].
        anObject isCollection ifTrue: [^self writeElementsOf: anObject].
        self write: anObject asJsonValue
    ]

    enter: anObject [
        "A cycle always reaches the limit, so only the deep objects need be noted."
        depth := depth + 1.
        depth > 32 ifFalse: [^self].
        (deepest ifNil: [deepest := Dictionary new]) at: depth put: anObject.
        depth > Json maximumDepth ifFalse: [^self].
        deepest values asIdentitySet size < deepest size ifTrue: [
            JsonError signal: 'JSON has no form for a structure that contains itself'].
        JsonError signal: 'JSON may not nest more than ', Json maximumDepth printString, ' deep'
    ]

    writeElementsOf: aCollection [
        self open: $[.
        aCollection do: [:each |
            self beginItem.
            self write: each].
        self close: $]
    ]

    writeMembersOf: aDictionary [
        self open: ${.
        aDictionary keysAndValuesDo: [:key :value |
            self beginItem.
            self writeKey: key.
            stream nextPutAll: (isPretty ifTrue: [': '] ifFalse: [':']).
            self write: value].
        self close: $}
    ]

    open: aCharacter [
        stream nextPut: aCharacter.
        level := level + 1.
        hasItems := false
    ]

    beginItem [
        hasItems ifTrue: [stream nextPut: $,].
        hasItems := true.
        self newLine
    ]

    close: aCharacter [
        "What has just been closed is itself an item of whatever holds it."
        level := level - 1.
        hasItems ifTrue: [self newLine].
        stream nextPut: aCharacter.
        hasItems := true
    ]

    newLine [
        isPretty ifTrue: [stream lf; nextPutAll: (String new: 2 * level withAll: Character space)]
    ]

    writeKey: anObject [
        anObject isString ifTrue: [^self writeString: anObject].
        (anObject isInteger or: [anObject isCharacter]) ifFalse: [
            JsonError signal: 'A JSON key must be a String or an Integer, not ',
                anObject printString].
        self writeString: anObject asString
    ]

    writeNumber: aNumber [
        aNumber isInteger ifTrue: [^stream print: aNumber].
        aNumber asFloat isFinite ifFalse: [
            JsonError signal: 'JSON has no form for ', aNumber asFloat printString].
        stream print: aNumber asFloat
    ]

    writeString: aString [
        | start index |
        stream nextPut: $".
        start := 1.
        [(index := aString indexOfJsonEscapeFrom: start) <= aString size] whileTrue: [
            stream nextPutAll: (aString copyFrom: start to: index - 1).
            self writeEscapeFor: (aString at: index) codePoint.
            start := index + 1].
        stream nextPutAll: (start = 1 ifTrue: [aString] ifFalse: [aString allButFirst: start - 1]).
        stream nextPut: $"
    ]

    writeEscapeFor: code [
        "Control characters, the quote, the backslash and surrogates come here."
        | which |
        which := #(34 92 8 12 10 13 9) indexOf: code.
        stream nextPut: $\.
        which > 0 ifTrue: [^stream nextPut: ('"\bfnrt' at: which)].
        stream nextPut: $u; nextPutAll: (code printPaddedWith: $0 to: 4 base: 16) asLowercase
    ]
]
