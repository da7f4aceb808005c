String subclass: Symbol [
    "A String that is unique and cannot change: two Symbols with the same characters are the same
     object. A unary selector can stand in for a block that sends it.

     'size' asSymbol == #size >>> true
     (#(1 -2) collect: #abs) >>> #(1 2)"

    "Making symbols"

    Symbol class >> new [ ^self new: 0 ]

    Symbol class >> new: size [
        ^self error: 'Symbols are made by sending asSymbol to a String, not with new'
    ]

    Symbol class >> intern: aString [ ^aString asSymbol ]
    Symbol class >> internCharacter: aCharacter [ ^aCharacter asSymbol ]
    Symbol class >> with: aCharacter [ ^aCharacter asSymbol ]
    Symbol class >> withAll: characters [ ^self newFrom: characters ]
    Symbol class >> newFrom: characters [ ^(String withAll: characters) asSymbol ]
    Symbol class >> streamContents: aBlock [ ^(String streamContents: aBlock) asSymbol ]
    Symbol class >> new: size streamContents: aBlock [ ^self streamContents: aBlock ]

    Symbol class >> readFrom: aStringOrStream [
        "(Symbol readFrom: '#at:put:') >>> #at:put:"
        | input |
        input := aStringOrStream readStream.
        input skipSeparators; peekFor: $#.
        input peek == $' ifTrue: [ ^(String readFrom: input) asSymbol ].
        ^(input upToAnyOf: Character separators) asSymbol
    ]

    "Finding symbols"

    Symbol class >> findInterned: aString [
        "Answer the Symbol with these characters, or nil when there is none yet."
        ^aString existingSymbol
    ]

    Symbol class >> hasInterned: aString [ ^(self findInterned: aString) notNil ]
    Symbol class >> lookup: aString [ ^self findInterned: aString ]

    Symbol class >> hasInterned: aString ifTrue: aBlock [
        aBlock value: ((self findInterned: aString) ifNil: [ ^false ]).
        ^true
    ]

    "Testing"

    isSymbol [ ^true ]
    isKeyword [ ^self endsWithAColon ]
    isInfix [ ^self notEmpty and: [ self first isSpecial ] ]
    isBinary [ ^self isInfix ]
    isUnary [ ^self precedence = 1 ]

    precedence [
        "Answer 1 for a unary selector, 2 for a binary one and 3 for keywords."
        self isEmpty ifTrue: [ ^0 ].
        self isInfix ifTrue: [ ^2 ].
        ^self isKeyword ifTrue: [ 3 ] ifFalse: [ 1 ]
    ]

    "Standing in for a block"

    value: anObject [ ^anObject perform: self ]
    cull: anObject [ ^anObject perform: self ]
    cull: anObject cull: ignored [ ^anObject perform: self ]

    value: anObject value: argument [
        "(#(1 2 3) inject: 0 into: #+) >>> 6"
        ^anObject perform: self with: argument
    ]

    valueWithArguments: anArray [
        "(#max: valueWithArguments: #(1 2)) >>> 2"
        ^anArray first perform: self withArguments: anArray allButFirst
    ]

    argumentCount [
        "As a block I take the receiver too.

         #+ argumentCount >>> 2"
        ^self numArgs + 1
    ]

    "Converting"

    asSymbol [ ^self ]
    asString [ ^self copyFrom: 1 to: self size ]
    capitalized [ ^super capitalized asSymbol ]
    uncapitalized [ ^super uncapitalized asSymbol ]

    asAccessor [
        "#name: asAccessor >>> #name"
        ^(self withoutSuffix: ':') asSymbol
    ]

    asMutator [
        "#name asMutator >>> #name:"
        ^self isKeyword ifTrue: [ self ] ifFalse: [ self , ':' ]
    ]

    "Copying"

    , aCollection [
        "The answer is a Symbol too, so that a selector can be put together and performed.

         (#print , 'String') == #printString >>> true"
        ^(super , aCollection) asSymbol
    ]

    copy [ ^self ]
    shallowCopy [ ^self ]

    "Printing"

    printOn: aStream [
        "#at:put: printString >>> '#at:put:'
         'two words' asSymbol printString >>> '#''two words'''"
        aStream nextPut: $#.
        self isValidSelector
            ifTrue: [ aStream nextPutAll: self ]
            ifFalse: [ self printQuotedOn: aStream ]
    ]
]
