Object subclass: CommandLine [
    "The flags and arguments of a script, and its --help.

         options := CommandLine new
             name: 'greet' summary: 'Says hello';
             flag: #loud short: $l help: 'Shout';
             option: #times default: 1 help: 'How often';
             argument: #who help: 'Whom to greet';
             parse.
         options at: #times

     ((CommandLine new option: #port default: 80 help: 'Where'; parse: #('--port=81')) at: #port) >>> 81"
    | name summary options arguments |

    initialize [
        name := 'script'.
        options := OrderedCollection new.
        arguments := OrderedCollection new.
        self flag: #help short: $h help: 'Show this'
    ]

    name: aString [ name := aString ]

    name: aString summary: sentence [
        name := aString.
        summary := sentence
    ]

    "Declaring. The key #dryRun is written --dry-run."

    flag: key help: text [ self flag: key short: nil help: text ]
    flag: key short: aCharacter help: text [ self option: key short: aCharacter default: false help: text ]

    option: key default: anObject help: text [ self option: key short: nil default: anObject help: text ]

    option: key short: aCharacter default: anObject help: text [
        "The default gives the type: an Integer, another number, a Boolean, an Array for one that may be
         repeated, and otherwise a String."
        (aCharacter == $h and: [key ~~ #help]) ifTrue: [options first short: nil].
        options add: (self checkedNew: (CommandLineItem key: key short: aCharacter default: anObject help: text))
    ]

    option: key among: choices help: text [
        "The first is the default."
        self option: key default: choices first help: text.
        options last choices: choices
    ]

    requiredOption: key help: text [
        self option: key default: nil help: text.
        options last beRequired
    ]

    argument: key help: text [
        self argument: key default: nil help: text.
        arguments last beRequired
    ]

    argument: key default: anObject help: text [
        arguments add: (self checkedNew: (CommandLineItem key: key short: nil default: anObject help: text))
    ]

    arguments: key help: text [
        "It takes all the rest, as an Array."
        self argument: key default: #() help: text
    ]

    "Parsing"

    parse [
        "Answer a Dictionary. After --help, or a mistake in the script's arguments, the program ends."
        | values |
        values := [self parse: Smalltalk arguments] on: UsageError do: [:error |
            Smalltalk writeError: name , ': ' , error messageText , '. Try --help' , String lf.
            Smalltalk exit: 2].
        (values at: #help) ifTrue: [
            Stdio stdout nextPutAll: self help; flush.
            Smalltalk exit: 0].
        ^values
    ]

    parse: words [
        "It signals a UsageError. All that follows -- is an argument."
        | values input plain |
        values := Dictionary new.
        plain := OrderedCollection new.
        input := words readStream.
        [input atEnd] whileFalse: [ | word |
            word := input next.
            word = '--' ifTrue: [plain addAll: input upToEnd] ifFalse: [
                (word matchesRegex: '-[^\d.](.|\s)*')
                    ifTrue: [self take: word from: input into: values]
                    ifFalse: [plain add: word]]].
        (values at: #help ifAbsent: [false]) ifFalse: [self takeArguments: plain into: values].
        options , arguments do: [:each | values at: each key ifAbsentPut: [each default]].
        ^values
    ]

    help [
        | width |
        width := ((options collect: [:each | each synopsis size]) , (arguments collect: [:each | each placeholder size])) max + 2.
        ^String streamContents: [:out |
            out << 'Usage: ' << name << ' [OPTION...]'.
            arguments do: [:each | out space << each usage].
            out lf.
            summary ifNotNil: [out lf << summary; lf].
            arguments ifNotEmpty: [out lf << 'Arguments:'; lf].
            arguments do: [:each | out << '  ' << (each placeholder padRightTo: width) << each explanation; lf].
            out lf << 'Options:'; lf.
            (options allButFirst copyWith: options first) do: [:each |
                out << '  ' << (each synopsis padRightTo: width) << each explanation; lf]]
    ]

    "Private"

    checkedNew: item [
        (options , arguments anySatisfy: [:each | each key = item key or: [item short notNil and: [each short = item short]]])
            ifTrue: [InvalidArgument signal: item longName , ' has a name or a letter that is declared already'].
        ^item
    ]

    take: word from: input into: values [
        | letters |
        (word beginsWith: '--') ifTrue: [^self takeLong: word from: input into: values].
        letters := word allButFirst readStream.
        [letters atEnd] whileFalse: [ | letter option |
            letter := letters next.
            option := options detect: [:each | each short = letter] ifNone: [UsageError signal: 'there is no option -' , letter asString].
            option isFlag
                ifTrue: [values at: option key put: true]
                ifFalse: [option take: ((letters upToEnd withoutPrefix: '=') ifEmpty: [self valueFor: option in: input]) as: option longName into: values]]
    ]

    takeLong: word from: input into: values [
        | given option |
        given := word copyUpTo: $=.
        option := options detect: [:each | each longName = given] ifNone: [
            ^values at: (options detect: [:each | each isFlag and: [each negatedName = word]]
                ifNone: [UsageError signal: 'there is no option ' , given]) key put: false].
        option
            take: ((word includes: $=)
                ifTrue: [word copyAfter: $=]
                ifFalse: [option isFlag ifTrue: ['true'] ifFalse: [self valueFor: option in: input]])
            as: given
            into: values
    ]

    valueFor: option in: input [
        (input atEnd or: [input peek beginsWith: '--']) ifTrue: [UsageError signal: option longName , ' needs a value'].
        ^input next
    ]

    takeArguments: words into: values [
        arguments do: [:each |
            [words notEmpty and: [each take: words removeFirst as: each placeholder into: values. each isRepeatable]] whileTrue.
            (each isRequired and: [(values includesKey: each key) not]) ifTrue: [UsageError signal: each placeholder , ' is missing']].
        words ifNotEmpty: [UsageError signal: 'there is no place for the argument ' , words first printString].
        options do: [:each |
            (each isRequired and: [(values includesKey: each key) not]) ifTrue: [UsageError signal: each longName , ' is missing']]
    ]
]
