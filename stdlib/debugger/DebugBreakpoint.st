Object subclass: DebugBreakpoint [
    "A line of a file, the start of some methods, or a class of exception. It goes by name, so it
     holds for code that is loaded later, or again."
    | number place line exceptionName receiverClass condition remark |

    DebugBreakpoint class >> inFile: path line: anInteger [
        "It moves down to the first line on which a statement starts."
        | found |
        found := self statementsIn: path.
        found isString ifTrue: [^DebugError signal: found trimRight].
        ^self new
            setPlace: found first
            line: (found last
                detect: [:each | each >= anInteger]
                ifNone: [DebugError signal: 'No statement starts on or after line ' , anInteger printString])
    ]

    DebugBreakpoint class >> inFileNamed: name line: anInteger [
        "The end of a loaded file's path will do."
        | paths |
        paths := self loadedFiles select: [:each | '/' , each endsWith: '/' , (name withoutPrefix: './')].
        paths size > 1 ifTrue: [^DebugError signal: name , ' could be ' , (' or ' join: paths)].
        ^self inFile: (paths ifEmpty: [name] ifNotEmpty: [paths first]) line: anInteger
    ]

    DebugBreakpoint class >> atMethod: pattern [ ^self new setMethod: pattern trimBoth ]

    DebugBreakpoint class >> onSignalOf: className [
        | class |
        class := Smalltalk at: className asSymbol ifAbsent: [Exception].
        (class isBehavior and: [class includesBehavior: Exception])
            ifFalse: [^DebugError signal: className , ' is no class of exception'].
        ^self new setExceptionName: className asSymbol
    ]

    DebugBreakpoint class >> fullPathOf: path [
        ^(self statementsIn: path) in: [:found | found isString ifTrue: [path] ifFalse: [found first]]
    ]

    "Accessing"

    number [ ^number ]

    number: anInteger [ number := anInteger ]

    place [ ^place ]

    line [ ^line ]

    isForSignals [ ^exceptionName notNil ]

    remark [
        "Answer what the person should know of it, or nil."
        ^remark
    ]

    condition: code [
        code trimBoth isEmpty ifFalse: [condition := DebugFrame checked: code trimBoth]
    ]

    printOn: aStream [
        aStream << 'Breakpoint '; print: number.
        exceptionName ifNotNil: [^aStream << ' on every ' << exceptionName].
        aStream << ' at ' << (line = 0 ifTrue: [place] ifFalse: [(DebugFrame shorten: place) , ':' , line printString]).
        receiverClass ifNotNil: [aStream << ' for ' << receiverClass nameWithArticle].
        condition ifNotNil: [aStream << ' if ' << condition]
    ]

    "Sent by the Debugger"

    asRow [ ^{number. place. line} ]

    catches: anException [
        ^exceptionName notNil
            and: [anException class withAllSuperclasses anySatisfy: [:each | each name = exceptionName]]
    ]

    holdsHere [
        "A condition that cannot be worked out stops the process, so that someone hears of it."
        | frame job |
        remark := nil.
        (condition isNil and: [receiverClass isNil]) ifTrue: [^true].
        frame := (DebugFrame allFor: nil limit: 1) first.
        (receiverClass isNil or: [(DebugMirror classOf: frame receiver) includesBehavior: receiverClass])
            ifFalse: [^false].
        condition ifNil: [^true].
        job := (DebugJob on: [frame evaluate: condition]) run.
        (job problem isNil and: [job value == true or: [job value == false]]) ifTrue: [^job value].
        remark := 'Its condition failed: '
            , (job problem ifNil: ['it answered ' , (DebugMirror describe: job value)]).
        ^true
    ]

    "Private"

    setPlace: aString line: anInteger [
        place := aString.
        line := anInteger
    ]

    setExceptionName: aSymbol [
        exceptionName := aSymbol.
        (Smalltalk includesKey: aSymbol) ifFalse: [remark := 'There is no such class yet.']
    ]

    setMethod: pattern [
        "An inherited method stops only for instances of the class that was named."
        | arrow owner selector class method |
        arrow := pattern findString: '>>'.
        selector := (arrow > 1 ifTrue: [pattern allButFirst: arrow + 1] ifFalse: [pattern]) trimBoth withoutPrefix: '#'.
        owner := arrow > 1 ifTrue: [(pattern first: arrow - 1) trimBoth].
        (selector isEmpty or: [(selector includes: $ ) or: [pattern includes: Character null]])
            ifTrue: [^DebugError signal: 'A place is Class>>selector, a selector, FILE:LINE or a line'].
        self setPlace: (owner ifNil: [selector] ifNotNil: [owner , '>>' , selector]) line: 0.
        (owner isNil or: [pattern includesAny: '*?']) ifTrue: [^self].
        class := Documentation behaviorNamed: owner.
        method := class ifNotNil: [class lookupSelector: selector asSymbol].
        method ifNil: [
            remark := 'There is no such method yet.'.
            ^self].
        method methodClass == class ifTrue: [^self].
        receiverClass := class.
        place := method methodClass name , '>>' , selector
    ]

    DebugBreakpoint class >> loadedFiles [ <primitive: 'debugLoadedFiles'> ^self primitiveFailed ]

    DebugBreakpoint class >> statementsIn: path [ <primitive: 'debugStatementLines'> ^'That is no path' ]
]
