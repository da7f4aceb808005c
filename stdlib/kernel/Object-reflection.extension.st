Object extend [
    "Sending computed messages"

    perform: selector [
        "(3 perform: #negated) >>> -3"
        <primitive: 'perform0'>
        <hidden>
        ^self errorPerforming: selector with: #()
    ]

    perform: selector with: argument [
        <primitive: 'perform1'>
        <hidden>
        ^self errorPerforming: selector with: {argument}
    ]

    perform: selector with: first with: second [
        <primitive: 'perform2'>
        <hidden>
        ^self errorPerforming: selector with: {first. second}
    ]

    perform: selector with: first with: second with: third [
        <primitive: 'perform3'>
        <hidden>
        ^self errorPerforming: selector with: {first. second. third}
    ]

    perform: selector with: first with: second with: third with: fourth [
        <hidden>
        ^self perform: selector withArguments: {first. second. third. fourth}
    ]

    perform: selector withArguments: anArray [
        "(3 perform: #between:and: withArguments: #(1 5)) >>> true"
        <primitive: 'performWithArguments'>
        <hidden>
        ^self errorPerforming: selector with: anArray
    ]

    perform: selector withArguments: anArray inSuperclass: aClass [
        "Look the method up from aClass, as a send to super does."
        <primitive: 'performInSuperclass'>
        <hidden>
        (self isKindOf: aClass) ifFalse: [
            ^InvalidArgument signal: self briefDescription , ' is not a kind of '
                , aClass briefDescription].
        ^self errorPerforming: selector with: anArray
    ]

    perform: selector withEnoughArguments: anArray [
        "Drop the arguments that the selector does not take, and pass nil for any that are missing."
        <hidden>
        | arguments |
        arguments := Array new: selector numArgs.
        1 to: (arguments size min: anArray size) do: [:index |
            arguments at: index put: (anArray at: index)].
        ^self perform: selector withArguments: arguments
    ]

    "Reaching instance variables"

    instVarAt: index [
        <primitive: 'instVarAt'>
        ^self errorInstVarAt: index
    ]

    instVarAt: index put: value [
        <primitive: 'instVarAtPut'>
        (index isInteger and: [index between: 1 and: self class instSize])
            ifFalse: [^self errorInstVarAt: index].
        ^self modificationForbiddenFor: #instVarAt:put: index: index value: value
    ]

    instVarNamed: name [
        "((1 -> 2) instVarNamed: 'value') >>> 2"
        ^self instVarAt: (self class instVarIndexFor: name)
    ]

    instVarNamed: name put: value [
        ^self instVarAt: (self class instVarIndexFor: name) put: value
    ]

    readSlotNamed: name [ ^self instVarNamed: name ]

    writeSlotNamed: name value: value [ ^self instVarNamed: name put: value ]

    instVarsInclude: anObject [
        "Answer whether a slot or an element of the receiver is anObject itself."
        1 to: self class instSize do: [:index |
            (self instVarAt: index) == anObject ifTrue: [^true]].
        1 to: self basicSize do: [:index | (self basicAt: index) == anObject ifTrue: [^true]].
        ^false
    ]

    pointsTo: anObject [ ^self class == anObject or: [self instVarsInclude: anObject] ]

    "Describing"

    className [ ^self class name asString ]

    sizeInMemory [
        "Answer the bytes that the receiver takes in the heap, without what it refers to."
        <primitive: 'objectSizeInMemory'>
        ^self primitiveFailed
    ]

    "Private"

    errorInstVarAt: index [
        <hidden>
        index isInteger ifFalse: [^self errorNonIntegerIndex].
        ^SubscriptOutOfBounds
            signalFor: index lowerBound: 1 upperBound: self class instSize in: self
    ]

    errorPerforming: selector with: arguments [
        <hidden>
        selector isSymbol ifFalse: [
            ^InvalidArgument signal: 'A selector must be a Symbol, not '
                , selector briefDescription].
        arguments isArray ifFalse: [
            ^InvalidArgument signal: 'The arguments must be an Array, not '
                , arguments briefDescription].
        ^InvalidArgument signal: 'Wrong number of arguments: ' , selector printString , ' takes '
            , selector numArgs printString , ', but was given ' , arguments size printString
    ]
]
