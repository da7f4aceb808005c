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
         need only the commonest escapes. Answer nil for anything else."
        ^self plainTextOf: anObject dictionary: Dictionary basicNew entry: Association basicNew
    ]

    JsonWriter class >> plainTextOf: anObject dictionary: aDictionary entry: anAssociation [
        <primitive: 'jsonPrintPlain'>
        ^nil
    ]

    writeComposite: anObject [
        "The short cut is for shallow objects, so that it cannot overstep the limit on depth."
        | value |
        (isPretty or: [depth > 8]) ifFalse: [
            (JsonWriter plainTextOf: anObject) ifNotNil: [:text | ^stream nextPutAll: text]].
        value := anObject asJsonValue.
        (value == anObject and: [value isCollection]) ifFalse: [^self write: value].
        value isDictionary ifTrue: [^self writeMembersOf: value].
        self writeElementsOf: value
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
        self checkKeysOf: aDictionary.
        self open: ${.
        aDictionary keysAndValuesDo: [:key :value |
            self beginItem.
            self writeString: (self nameFor: key).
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

    nameFor: key [
        key isString ifTrue: [^key].
        (key isInteger or: [key isCharacter]) ifTrue: [^key asString].
        ^JsonError signal: 'A JSON key must be a String or an Integer, not ', key printString
    ]

    checkKeysOf: aDictionary [
        "A reader would keep only one of two members with the same name."
        | keys names |
        keys := aDictionary keys.
        ((aDictionary class == Dictionary or: [aDictionary class == OrderedDictionary])
            and: [keys allSatisfy: [:each | each isString]]) ifTrue: [^self].
        names := Dictionary new: keys size.
        keys do: [:key | | name |
            name := self nameFor: key.
            names at: name ifPresent: [:other |
                JsonError signal: 'The keys ', other printString, ' and ', key printString,
                    ' would be one key in JSON'].
            names at: name put: key]
    ]

    writeNumber: aNumber [
        | float |
        aNumber isInteger ifTrue: [^stream print: aNumber].
        (aNumber isKindOf: Fraction) ifTrue: [
            (self placesFor: aNumber) ifNotNil: [:places |
                ^aNumber printOn: stream showingDecimalPlaces: places]].
        float := aNumber asFloat.
        float isFinite ifFalse: [JsonError signal: 'JSON has no form for ', float printString].
        (float = 0 and: [aNumber ~= 0]) ifTrue: [
            JsonError signal: 'JSON would have zero for ', aNumber briefDescription].
        stream print: float
    ]

    placesFor: aFraction [
        "Answer how many decimal places to write, or nil for the nearest Float. A decimal that ends
         is written whole. One that does not keeps at least the digits that it prints."
        | scale denominator twos fives |
        scale := (aFraction isKindOf: ScaledDecimal) ifTrue: [aFraction scale].
        denominator := aFraction denominator.
        twos := denominator lowBit - 1.
        fives := ((denominator >> twos) highBit - 1 / 5 log2) ceiling.
        denominator >> twos = (5 raisedTo: fives) ifTrue: [
            ^(twos max: fives) max: (scale ifNil: [0])].
        ^(scale notNil and: [aFraction abs * (10 raisedTo: scale) >= (10 raisedTo: 14)])
            ifTrue: [scale]
    ]

    writeString: aString [
        | start index |
        stream nextPut: $".
        start := 1.
        [(index := aString indexOfJsonEscapeFrom: start) <= aString size] whileTrue: [
            stream nextPutAll: (aString copyFrom: start to: index - 1).
            self checkSurrogateIn: aString at: index.
            self writeEscapeFor: (aString at: index) codePoint.
            start := index + 1].
        stream nextPutAll: (start = 1 ifTrue: [aString] ifFalse: [aString allButFirst: start - 1]).
        stream nextPut: $"
    ]

    checkSurrogateIn: aString at: index [
        (((aString at: index) codePoint between: 16rD800 and: 16rDBFF)
            and: [index < aString size
            and: [(aString at: index + 1) codePoint between: 16rDC00 and: 16rDFFF]]) ifTrue: [
                JsonError signal: 'JSON would join two surrogates of a string into one character']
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
