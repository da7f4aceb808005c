Object subclass: CommandLineItem [
    "One flag, option or argument of a CommandLine."
    | key short default help choices isRequired |

    CommandLineItem class >> key: aSymbol short: aCharacter default: anObject help: text [
        ^self basicNew setKey: aSymbol default: anObject help: text; short: aCharacter; yourself
    ]

    key [ ^key ]
    short [ ^short ]
    short: aCharacter [ short := aCharacter ]
    default [ ^default ]
    choices: aCollection [ choices := aCollection ]
    beRequired [ isRequired := true ]
    isRequired [ ^isRequired ]
    isFlag [ ^default == true or: [default == false] ]
    isRepeatable [ ^default isArray ]

    take: text as: label into: values [
        values at: key put: (self isRepeatable
            ifTrue: [(values at: key ifAbsent: [#()]) copyWith: text]
            ifFalse: [(self valueOf: text) ifNil: [
                UsageError signal: label , ' takes ' , self kind , ', not ' , text printString]])
    ]

    "Its names"

    longName [ ^'--' , self words ]
    negatedName [ ^'--no-' , self words ]
    placeholder [ ^self words asUppercase ]

    usage [
        isRequired ifTrue: [^self placeholder].
        ^'[' , self placeholder , (self isRepeatable ifTrue: ['...]'] ifFalse: [']'])
    ]

    synopsis [
        ^(short ifNil: ['    '] ifNotNil: ['-' , short asString , ', '])
            , (default == true ifTrue: [self negatedName] ifFalse: [self longName])
            , (self isFlag ifTrue: [''] ifFalse: [' ' , self placeholder])
    ]

    explanation [
        choices ifNotNil: [^help , ' (' , self kind , '; default: ' , default asString , ')'].
        ^(default isNil or: [self isFlag or: [self isRepeatable or: [default = '']]])
            ifTrue: [help]
            ifFalse: [help , ' (default: ' , default asString , ')']
    ]

    "Private"

    setKey: aSymbol default: anObject help: text [
        key := aSymbol asSymbol.
        default := anObject.
        help := text.
        isRequired := false
    ]

    words [
        ^String streamContents: [:out |
            key do: [:each | each isUppercase ifTrue: [out nextPut: $-]. out nextPut: each asLowercase]]
    ]

    kind [
        choices ifNotNil: [^'one of ' , (', ' join: choices)].
        self isFlag ifTrue: [^'true or false'].
        ^default isInteger ifTrue: ['a whole number'] ifFalse: ['a number']
    ]

    valueOf: text [
        "Answer nil if it is not of my kind."
        choices ifNotNil: [^choices detect: [:each | each asString sameAs: text] ifNone: [nil]].
        self isFlag ifTrue: [^#(true false) detect: [:each | each printString sameAs: text] ifNone: [nil]].
        default isNumber ifFalse: [^text].
        ^(text matchesRegex: (default isInteger ifTrue: ['[-+]?[0-9]+'] ifFalse: ['[-+]?([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE]-?[0-9]{1,3})?']))
            ifTrue: [((text withoutPrefix: '+') asLowercase copyWithRegex: '^(-?)\.' matchesTranslatedUsing: [:start | start allButLast , '0.']) asNumber]
    ]
]
