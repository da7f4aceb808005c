Object subclass: STONWriter [
    "Writes objects as STON, or in `jsonMode` as JSON. A class takes part through stonOn:.

     (STONWriter new prettyPrint: true; stringFor: 1 @ 2) >>> 'Point [ 1, 2 ]'"
    | writeStream numbers depth isPretty isJson isAsciiOnly keepsNewLines newLine referencePolicy |

    STONWriter class >> on: aStream [ ^self new on: aStream ]

    initialize [
        isPretty := isJson := isAsciiOnly := keepsNewLines := false.
        newLine := OSPlatform current lineEnding.
        referencePolicy := #normal.
        self reset
    ]

    reset [
        numbers := IdentityDictionary new.
        depth := 0
    ]

    on: aStream [ writeStream := aStream ]
    close [ writeStream close ]
    nextPut: anObject [ anObject stonOn: self ]
    stringFor: anObject [ ^String streamContents: [:out | self on: out; nextPut: anObject] ]

    "Options"

    prettyPrint: aBoolean [ isPretty := aBoolean ]
    asciiOnly: aBoolean [ isAsciiOnly := aBoolean ]
    jsonMode [ ^isJson ]
    jsonMode: aBoolean [ isJson := aBoolean ]
    newLine: aString [ newLine := aString ]

    keepNewLines: aBoolean [
        "Whether a line end in a string is written raw, as the one given to newLine:."
        keepsNewLines := aBoolean
    ]

    referencePolicy: aSymbol [
        "What to do with an object met before: refer to it (#normal), #ignore that, or #error."
        (#(normal ignore error) includes: aSymbol) ifFalse: [
            self error: aSymbol printString , ' is not #normal, #ignore or #error'].
        referencePolicy := aSymbol
    ]

    "Tagged objects"

    writeObject: anObject [
        self writeObject: anObject streamMap: [:map |
            anObject class stonAllInstVarNames do: [:name | | value |
                value := anObject instVarNamed: name.
                (value notNil or: [anObject stonShouldWriteNilInstVars]) ifTrue: [
                    map at: name asSymbol put: value]]]
    ]

    writeObject: anObject do: aBlock [
        self writeObject: anObject named: anObject class stonName do: aBlock
    ]

    writeObject: anObject named: tag do: aBlock [
        self refuseInJson: anObject.
        self once: anObject do: [
            writeStream nextPutAll: tag.
            self gap.
            aBlock value]
    ]

    writeObject: anObject listSingleton: element [
        self writeObject: anObject named: anObject class stonName listSingleton: element
    ]

    writeObject: anObject named: tag listSingleton: element [
        self writeObject: anObject named: tag do: [self encodeShortList: {element}]
    ]

    writeObject: anObject streamList: aBlock [
        self writeObject: anObject do: [self encodeList: (self itemsFrom: aBlock)]
    ]

    writeObject: anObject streamShortList: aBlock [
        self writeObject: anObject do: [self encodeShortList: (self itemsFrom: aBlock)]
    ]

    writeObject: anObject streamMap: aBlock [
        self writeObject: anObject do: [self encodePairs: (self itemsFrom: aBlock)]
    ]

    "Lists and maps"

    writeList: aCollection [ self once: aCollection do: [self encodeList: aCollection] ]
    writeMap: aDictionary [ self once: aDictionary do: [self encodeMap: aDictionary] ]

    writeAssociation: anAssociation [
        self refuseInJson: anAssociation.
        self encodePair: anAssociation
    ]

    encodeList: elements [
        self enclose: elements in: '[]' breaking: true do: [:each | self nextPut: each]
    ]

    encodeShortList: elements [
        self enclose: elements in: '[]' breaking: false do: [:each | self nextPut: each]
    ]

    encodeMap: aDictionary [
        self encodePairs: (Array streamContents: [:out |
            aDictionary keysAndValuesDo: [:key :value | out nextPut: key -> value]])
    ]

    "Simple values"

    writeNull [ writeStream nextPutAll: (isJson ifTrue: ['null'] ifFalse: ['nil']) ]
    writeBoolean: aBoolean [ writeStream print: aBoolean ]
    writeInteger: anInteger [ writeStream print: anInteger ]

    writeFloat: aFloat [
        aFloat isFinite ifTrue: [^writeStream print: aFloat].
        self writeObject: aFloat named: #Float listSingleton: (aFloat isNaN
            ifTrue: [#nan]
            ifFalse: [aFloat > 0 ifTrue: [#infinity] ifFalse: [#negativeInfinity]])
    ]

    writeFraction: aFraction [
        isJson ifTrue: [^self writeFloat: aFraction asFloat].
        writeStream print: aFraction numerator; nextPut: $/; print: aFraction denominator
    ]

    writeScaledDecimal: aDecimal [
        self writeFraction: aDecimal.
        isJson ifFalse: [writeStream nextPut: $s; print: aDecimal scale]
    ]

    writeSymbol: aSymbol [
        isJson ifFalse: [
            writeStream nextPut: $#.
            (self isSimpleSymbol: aSymbol) ifTrue: [^writeStream nextPutAll: aSymbol]].
        self writeString: aSymbol
    ]

    writeString: aString [
        | quote |
        quote := isJson ifTrue: [$"] ifFalse: [$'].
        writeStream nextPut: quote.
        (keepsNewLines ifTrue: [aString withLineEndings: newLine] ifFalse: [aString])
            do: [:each | self write: each between: quote].
        writeStream nextPut: quote
    ]

    isSimpleSymbol: aSymbol [
        ^aSymbol notEmpty and: [aSymbol allSatisfy: [:each |
            (each isAscii and: [each isAlphaNumeric]) or: ['-_./' includes: each]]]
    ]

    error: aString [ ^STONWriterError signal: aString ]

    "Private"

    refuseInJson: anObject [
        isJson ifTrue: [self error: 'JSON has no form for an instance of ' , anObject class name]
    ]

    once: anObject do: aBlock [
        referencePolicy == #ignore ifTrue: [^aBlock value].
        (numbers includesKey: anObject) ifFalse: [
            numbers at: anObject put: numbers size + 1.
            ^aBlock value].
        referencePolicy == #error ifTrue: [
            self error: 'An instance of ' , anObject class name , ' occurs twice'].
        writeStream nextPut: $@; print: (numbers at: anObject)
    ]

    itemsFrom: aBlock [
        | collector |
        collector := STONItems new.
        aBlock value: collector.
        ^collector items
    ]

    encodePairs: pairs [
        self enclose: pairs in: '{}' breaking: true do: [:each | self encodePair: each]
    ]

    encodePair: pair [
        (isJson and: [pair key isString not]) ifTrue: [
            self error: 'A JSON key must be a String, not ' , pair key printString].
        self nextPut: pair key; gap.
        writeStream nextPut: $:.
        self gap; nextPut: pair value
    ]

    enclose: items in: brackets breaking: breaks do: aBlock [
        writeStream nextPut: brackets first.
        depth := depth + 1.
        items
            do: [:each | self gapBreaking: breaks. aBlock value: each]
            separatedBy: [writeStream nextPut: $,].
        depth := depth - 1.
        self gapBreaking: (breaks and: [items notEmpty]).
        writeStream nextPut: brackets last
    ]

    gap [ isPretty ifTrue: [writeStream nextPut: Character space] ]

    gapBreaking: breaks [
        isPretty & breaks ifFalse: [^self gap].
        writeStream nextPutAll: newLine; nextPutAll: (String new: depth withAll: Character tab)
    ]

    write: aCharacter between: quote [
        | code which |
        (aCharacter == quote or: [aCharacter == $\]) ifTrue: [
            ^writeStream nextPut: $\; nextPut: aCharacter].
        code := aCharacter codePoint.
        (self mayWriteRaw: code) ifTrue: [^writeStream nextPut: aCharacter].
        which := #(8 9 10 12 13) indexOf: code.
        which > 0 ifTrue: [^writeStream nextPut: $\; nextPut: ('btnfr' at: which)].
        code < 16r10000 ifTrue: [^self writeCodeUnit: code].
        self writeCodeUnit: 16rD800 + (code - 16r10000 >> 10).
        self writeCodeUnit: 16rDC00 + (code bitAnd: 16r3FF)
    ]

    mayWriteRaw: code [
        code < 32 ifTrue: [^keepsNewLines and: [code = 10 or: [code = 13]]].
        ^code < 127 or: [code >= 160 and: [isAsciiOnly not]]
    ]

    writeCodeUnit: code [
        writeStream nextPutAll: '\u'; nextPutAll: (code printStringBase: 16 nDigits: 4)
    ]
]
