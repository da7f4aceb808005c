Object extend [
    "Printing"

    printOn: aStream [
        "Describe the receiver to a programmer. This is the method for a subclass to override."
        | name |
        name := self class name.
        aStream nextPutAll: (name first isVowel ifTrue: ['an '] ifFalse: ['a ']); nextPutAll: name
    ]

    printString [
        "Answer all that printOn: writes. Only a structure that contains itself is cut short.

         nil printString >>> 'nil'"
        | stream |
        stream := PrintStream on: (String new: 32).
        stream onCycle: [:text | ^text , '...etc...'].
        self printOn: stream.
        ^stream contents
    ]

    abridgedPrintString [
        "As much of printString as a person could read, for the shell and for a failed test."
        | text |
        text := self printString.
        ^text size > 50000 ifTrue: [(text first: 50000) , '...etc...'] ifFalse: [text]
    ]

    fullPrintString [
        "As printString, but with no watch for a structure that contains itself."
        ^String streamContents: [:stream | self printOn: stream]
    ]

    printStringLimitedTo: limit [
        "(#(1 2 3 4) printStringLimitedTo: 5) >>> '#(1 2...etc...'"
        ^self printStringLimitedTo: limit using: [:stream | self printOn: stream]
    ]

    printStringLimitedTo: limit using: printBlock [
        | text |
        text := String streamContents: printBlock limitedTo: limit + 1.
        ^text size > limit ifTrue: [(text first: limit) , '...etc...'] ifFalse: [text]
    ]

    asString [ ^self printString ]

    displayString [
        "Describe the receiver to a user: as printString, but a string has no quotes."
        ^String streamContents: [:stream | self displayStringOn: stream]
    ]

    displayStringOn: aStream [ aStream nextPutAll: self printString ]

    displayStringLimitedTo: limit [
        ^self printStringLimitedTo: limit using: [:stream | stream nextPutAll: self displayString]
    ]

    longPrintOn: aStream [
        "Write a line for each instance variable."
        self class allInstVarNames withIndexDo: [:name :index |
            aStream << name << ': '; tab; print: (self instVarAt: index); cr]
    ]

    longPrintString [ ^String streamContents: [:stream | self longPrintOn: stream] ]

    briefDescription [
        "Answer a short line that names the receiver in an error message. It must not fail in turn,
         though the receiver may be half built and its printOn: broken."
        | text |
        text := [self printStringLimitedTo: 60] on: Error do: [:error | error return: nil].
        ^text ifNil: [self class nameWithArticle]
    ]

    "Writing to standard output"

    printNl [ Transcript showCr: self printString ]

    displayNl [ Transcript showCr: self displayString ]

    trace [ self trace: self ]

    trace: anObject [ Transcript show: anObject ]

    traceCr [ self traceCr: self ]

    traceCr: anObject [ Transcript show: anObject; cr ]

    crTrace [ self crTrace: self ]

    crTrace: anObject [ Transcript cr; show: anObject ]

    inform: aString [ Transcript showCr: aString asString ]

    "Printing as source code"

    isLiteral [
        "Answer whether the receiver can be written inside a literal array."
        ^false
    ]

    shouldBePrintedAsLiteral [ ^self isLiteral ]

    isSelfEvaluating [
        "Answer whether the receiver's printString evaluates to an equal object."
        ^self isLiteral
    ]

    isSelfEvaluatingWithin: depth [
        "A container answers false once its parts are nested deeper, as they are in a cycle."
        ^self isSelfEvaluating
    ]

    storeString [
        "Answer an expression that evaluates to an object like the receiver.

         Object new storeString >>> '(Object basicNew yourself)'"
        ^String streamContents: [:stream | self storeOn: stream]
    ]

    storeOn: aStream [
        self class isVariable
            ifTrue: [
                aStream nextPutAll: '(('; print: self class.
                aStream nextPutAll: ' basicNew: '; print: self basicSize; nextPut: $)]
            ifFalse: [aStream nextPut: $(; print: self class; nextPutAll: ' basicNew'].
        1 to: self class instSize do: [:index |
            aStream nextPutAll: ' instVarAt: '; print: index.
            aStream nextPutAll: ' put: '; store: (self instVarAt: index); nextPut: $;].
        1 to: self basicSize do: [:index |
            aStream nextPutAll: ' basicAt: '; print: index.
            aStream nextPutAll: ' put: '; store: (self basicAt: index); nextPut: $;].
        aStream nextPutAll: ' yourself)'
    ]
]
