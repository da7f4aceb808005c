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

    on: aStream [
        "A reference counts from the start of its own text."
        writeStream := aStream.
        self reset
    ]

    close [ writeStream close ]
    nextPut: anObject [ anObject stonOn: self ]

    stringFor: anObject [
        "A copy does the work, so that processes may share a writer."
        ^String streamContents: [:out | self copy on: out; nextPut: anObject]
    ]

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
        "A reader starts from a new instance, so a nil is left out only if that would have it too."
        | writesNil |
        writesNil := anObject stonShouldWriteNilInstVars or: [self isInitialized: anObject class].
        self writeObject: anObject streamMap: [:map |
            anObject class stonAllInstVarNames do: [:name | | value |
                value := anObject instVarNamed: name.
                (value notNil or: [writesNil]) ifTrue: [map at: name asSymbol put: value]]]
    ]

    writeObject: anObject do: aBlock [
        self writeObject: anObject named: (self tagFor: anObject class) do: aBlock
    ]

    writeObject: anObject named: tag do: aBlock [
        self refuseInJson: anObject.
        self once: anObject do: [
            writeStream nextPutAll: tag.
            self gap.
            aBlock value]
    ]

    writeObject: anObject listSingleton: element [
        self writeObject: anObject named: (self tagFor: anObject class) listSingleton: element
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

    writeMap: aDictionary [
        (isJson and: [aDictionary keys asSet size < aDictionary size]) ifTrue: [
            self error: 'Two keys of ' , aDictionary briefDescription , ' would be one in JSON'].
        self once: aDictionary do: [self encodeMap: aDictionary]
    ]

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
        isJson ifTrue: [
            ^[Json print: aFraction on: writeStream]
                on: JsonError do: [:failure | self error: failure messageText]].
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

    "Refusing"

    refuseVariablesOf: anObject beyond: aClass readAs: twinBlock [
        "anObject is about to be written in a form that has room only for the variables of aClass.
         twinBlock answers what a reader would make of that."
        | names twin |
        anObject class instSize = aClass instSize ifTrue: [^self].
        names := anObject class stonAllInstVarNames reject: [:each |
            aClass allInstVarNames includes: each].
        names isEmpty ifTrue: [^self].
        twin := twinBlock value.
        names do: [:name |
            (anObject instVarNamed: name) = (twin instVarNamed: name) ifFalse: [
                self error: 'STON would lose the variable ' , name , ' of '
                    , anObject class nameWithArticle , '; give the class a stonOn: and a '
                    , 'fromSton:, or leave the name out of its stonAllInstVarNames']]
    ]

    refuseVariablesOf: anObject beyond: aClass [
        self refuseVariablesOf: anObject beyond: aClass readAs: [anObject class basicNew]
    ]

    error: aString [ ^STONWriterError signal: aString ]

    "Private"

    refuseInJson: anObject [
        isJson ifTrue: [self error: 'JSON has no form for an instance of ' , anObject class name]
    ]

    tagFor: aClass [
        "A reader looks among the program's globals first."
        | tag found |
        tag := aClass stonName.
        (isJson or: [tag ~= aClass name]) ifTrue: [^tag].
        found := Smalltalk at: tag asSymbol ifAbsent: [nil].
        found == aClass ifTrue: [^tag].
        ^self error: 'STON cannot name the class ' , tag , ', since that name stands for '
            , (found ifNil: ['nothing'] ifNotNil: ['something else'])
    ]

    isInitialized: aClass [
        ^(aClass whichClassIncludesSelector: #initialize) ~~ ProtoObject
            or: [(aClass class whichClassIncludesSelector: #new) isMeta]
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
        "A colon binds to the right, so an Association as a key needs its tag."
        pair key class == Association
            ifTrue: [self writeObject: pair key]
            ifFalse: [self nextPut: pair key].
        self gap.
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
        (code between: 16rD800 and: 16rDBFF) ifTrue: [
            self error: 'STON has no escape for ' , aCharacter unicodeNotation , ' alone'].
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
