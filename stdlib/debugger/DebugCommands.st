Object subclass: DebugCommands [
    "The commands of the debugger's prompt. Each answer starts with a line that tells the front what
     is next: prompt, running, done or quit. The front's own commands start with a colon."
    | session out state view stop index seen lastStep isPausing |

    DebugCommands class >> table [
        "The names, the operand, the method, and the help."
        ^#(('step s' '' stepInto 'Go to the program''s next statement, in any method')
           ('next n' '' stepOver 'Go to the next statement of this frame')
           ('through t' '' stepThrough 'The same, but also into this method''s blocks')
           ('out o' '' stepOut 'Go on until this frame has answered')
           ('dive' '' stepIntoLibrary 'As step, but into the library too')
           ('continue c' '' continue 'Let the process go on')
           ('restart' '' restart 'Start this frame again')
           ('return' '[CODE]' return: 'Make this frame answer now')
           ('terminate' '' terminate 'End the process, running its ensure: blocks')
           ('where w bt' '[COUNT]' where: 'List the frames')
           ('up u' '' up 'Look at the caller')
           ('down d' '' down 'Look at the callee')
           ('frame f' '[NUMBER]' frame: 'Look at a frame')
           ('list l' '' list 'Show more of the source')
           ('vars v' '' variables 'Show the variables')
           ('inspect i' '[CODE]' inspect: 'List a value''s parts. Then into, back and more')
           ('break b' '[PLACE [if CODE]]' break: 'Stop at Class>>selector, FILE:LINE or LINE')
           ('catch' '[CLASS]' catch: 'Stop at its signals, or at unhandled errors')
           ('delete' '[NUMBER]' delete: 'Remove a breakpoint, or all')
           ('reload' '[FILE]' reload: 'Take in a file''s changed definitions')
           ('process' '[PID]' process: 'Pause and look at a process, or list them')
           ('help h' '' help 'Show this')
           ('quit q' '' quit 'Leave the debugger'))
    ]

    DebugCommands class >> for: aSession [ ^self new setSession: aSession ]

    answerTo: line [
        | text |
        state := #prompt.
        text := String streamContents: [:stream |
            view := DebugView on: (out := stream) width: session columns.
            [self obey: line trimBoth] on: DebugError , CodeError , LoadError do: [:error |
                error messageText linesDo: [:each | view line: each]]].
        ^state , String lf , text
    ]

    variableNames [ ^stop ifNil: [#()] ifNotNil: [self frame variableNames] ]

    "What the front says"

    open: code [
        state := #done.
        self debugger.
        code ifNotEmpty: [
            session debug: code.
            ^self news].
        self debugger stops ifNotEmpty: [:all | ^self show: (session wake: all last)].
        session lastFailure ifNotNil: [:it |
            self show: it.
            ^view line: 'Its process has ended, so you can only look. To stop it in time: :debug CODE'].
        session isOwnShell ifTrue: [^view line: 'There has been no error. To step through some code: :debug CODE'].
        state := #prompt.
        view line: 'Nothing is stopped. Set a breakpoint, and then continue. help lists the commands.'
    ]

    set: place [
        state := #done.
        self break: place
    ]

    news [
        "A process that is taking a step gets a moment to finish it, and comes before any other."
        | stops unseen |
        100 timesRepeat: [(self debugger isFollowing and: [self debugger stops notEmpty]) ifTrue: [1 milliSeconds wait]].
        stops := self debugger stops.
        unseen := stops reject: [:each | seen includes: each].
        unseen ifNotEmpty: [
            ^self show: (session wake: (unseen detect: [:each | self debugger follows: each process] ifNone: [unseen first]))].
        ((session writeEndingOn: out) and: [stops isEmpty]) ifTrue: [^self end: #done].
        self debugger isFollowing ifTrue: [^self end: #running].
        stops ifNotEmpty: [^self show: stops first].
        self end: ((session isOwnShell and: [session isEntryUnderWay not]) ifTrue: [#done] ifFalse: [#running])
    ]

    interrupt [
        "A second Ctrl-C gets the prompt, even if the process will not stop."
        | process |
        out lf.
        process := isPausing ifFalse: [session processToPause].
        isPausing := process notNil.
        isPausing ifFalse: [^self debugger unfollowAll].
        self debugger pause: process.
        state := #running
    ]

    "Running"

    stepInto [ self step: #into ]

    stepOver [ self step: #over ]

    stepThrough [ self step: #through ]

    stepOut [ self step: #out ]

    stepIntoLibrary [ self step: #library ]

    continue [
        stop ifNotNil: [stop isLive ifTrue: [stop resume] ifFalse: [session isShell ifTrue: [^self quit]]].
        self debugger letStart.
        self news
    ]

    restart [
        self stop restartFrame: index.
        self news
    ]

    return: code [
        self stop return: (self valueOf: code) fromFrame: index.
        self news
    ]

    terminate [
        self stop terminate.
        self news
    ]

    quit [ self end: session leaveDebugger ]

    "Looking"

    where: count [ view stackOf: self stop selected: index limit: (self numberIn: count ifEmpty: 20) ]

    up [ self select: (index ifNil: [0]) + 1 ]

    down [ self select: (index ifNil: [0]) - 1 ]

    frame: number [ self select: (self numberIn: number ifEmpty: index) ]

    list [ view frame: self frame context: 10 ]

    variables [ view variablesOf: self frame ]

    inspect: code [
        out << (code ifEmpty: [session inspect: ''] ifNotEmpty: [session inspectValue: (self valueOf: code)])
    ]

    process: pid [
        | number process |
        pid ifEmpty: [^self listProcesses].
        number := (((pid withoutPrefix: '<') withoutSuffix: '.0>') substrings: '.')
            inject: 0 into: [:high :each | high * Process pidsInIsolate + (self numberIn: each ifEmpty: 0)].
        self debugger stops do: [:each | each process pid = number ifTrue: [^self show: each]].
        process := self otherProcesses
            detect: [:each | each pid = number]
            ifNone: [^view line: 'There is no such process.'].
        process isSuspended ifTrue: [^view line: 'It is suspended, and cannot stop until it is resumed.'].
        (self debugger mayStop: process)
            ifFalse: [^view line: 'In a running VM one process stops at a time. Continue this one first.'].
        self debugger pause: process.
        state := #running
    ]

    help [
        self class table do: [:row |
            view line: '  ' , ((', ' join: row first substrings) , ' ' , row second padRightTo: 28) , row last].
        out lf.
        view
            line: 'Anything else is evaluated in the frame, assignments and Class >> method [...] too.';
            line: 'A variable wins over a command of its name, which then needs a colon before it.';
            line: 'Enter repeats a step.'
    ]

    "Breakpoints and changes"

    break: text [
        | cut breakpoint |
        text ifEmpty: [^self listBreakpoints].
        cut := text findString: ' if '.
        breakpoint := self breakpointAt: (cut = 0 ifTrue: [text] ifFalse: [(text first: cut) trimBoth]).
        cut > 0 ifTrue: [breakpoint condition: (text allButFirst: cut + 3)].
        self add: breakpoint
    ]

    catch: className [
        className ifNotEmpty: [^self add: (DebugBreakpoint onSignalOf: className)].
        self debugger stopsOnFailures: true.
        view line: 'An error that ends a process, a request or a test will stop it first.'
    ]

    delete: text [
        | number |
        number := self numberIn: text ifEmpty: nil.
        (number isNil or: [self debugger breakpoints anySatisfy: [:each | each number = number]])
            ifFalse: [^view line: 'There is no breakpoint ' , text].
        self debugger removeBreakpointsSuchThat: [:each | number isNil or: [each number = number]].
        (number isNil and: [session isRemote | session isShell]) ifTrue: [self debugger stopsOnFailures: false]
    ]

    reload: path [
        self debugger reload: (path ifEmpty: [self frame path]).
        self noteChange
    ]

    "Private"

    setSession: aSession [
        session := aSession.
        seen := #().
        isPausing := false
    ]

    debugger [ ^session debugger ]

    stop [ ^stop ifNil: [DebugError signal: 'No process is stopped.'] ]

    frame [ ^self stop frames at: index ]

    obey: line [
        | word name operand |
        line ifEmpty: [^lastStep ifNotNil: [self step: lastStep]].
        word := line substrings first.
        name := word withoutPrefix: ':'.
        operand := (line allButFirst: word size) trimBoth.
        (#(':news' ':interrupt') includes: word) ifTrue: [^self perform: name asSymbol].
        (#(':open' ':set') includes: word) ifTrue: [^self perform: (name , ':') asSymbol with: operand].
        lastStep := nil.
        ((self variableNames includes: word asSymbol) or: [operand beginsWith: ':=']) ifTrue: [^self evaluate: line].
        (#('into' 'back' 'more' 'senders' 'implementors' 'apropos') includes: name)
            ifTrue: [^out << (AttachedShell perform: (name , ':') asSymbol with: operand)].
        word = ':doc' ifTrue: [^out << (Documentation about: operand)].
        self class table do: [:row |
            ((row first substrings includes: name) and: [row second notEmpty or: [operand isEmpty]])
                ifTrue: [^self perform: row third withEnoughArguments: {operand}]].
        word = name ifFalse: [^view line: 'There is no command ' , line , '. help lists them.'].
        self evaluate: line
    ]

    evaluate: code [
        (self debugger define: code) ifTrue: [^self noteChange].
        out << (session showSafely: (self valueOf: code)); lf.
        (self class table anySatisfy: [:row | row first substrings includes: code])
            ifTrue: [view line: 'That is the variable. The command is :' , code]
    ]

    valueOf: code [
        stop ifNil: [^(DebugJob on: [session valueOf: code]) run checkedValue].
        ^(stop evaluate: code inFrame: index within: nil) checkedValue
    ]

    noteChange [
        | outdated |
        outdated := stop ifNil: [0] ifNotNil: [stop outdatedIndex].
        outdated = 0 ifTrue: [^view line: 'Defined.'].
        view line: (stop frames at: outdated) name , ' has changed, and starts again.'.
        stop restartFrame: outdated.
        self news
    ]

    step: kind [
        self stop step: kind inFrame: index.
        lastStep := kind.
        self news
    ]

    show: aStop [
        stop := aStop.
        index := aStop firstIndex.
        seen := (seen select: [:each | each isLive]) copyWith: aStop.
        isPausing := false.
        state := #prompt.
        view stop: aStop frame: index
    ]

    end: aSymbol [
        stop := index := nil.
        state := aSymbol
    ]

    select: number [
        self stop frames at: number ifAbsent: [^view line: 'There is no such frame.'].
        index := number.
        view frame: self frame context: 2; variablesOf: self frame
    ]

    numberIn: text ifEmpty: default [
        text ifEmpty: [^default].
        ^text isAllDigits ifTrue: [text asInteger] ifFalse: [DebugError signal: text , ' is not a number']
    ]

    breakpointAt: place [
        | line |
        place isAllDigits ifTrue: [^DebugBreakpoint inFile: self frame path line: place asInteger].
        line := place copyAfterLast: $:.
        (line notEmpty and: [line isAllDigits]) ifFalse: [^DebugBreakpoint atMethod: place].
        ^DebugBreakpoint inFileNamed: (place copyUpToLast: $:) line: line asInteger
    ]

    add: aBreakpoint [
        view line: (self debugger add: aBreakpoint) printString.
        aBreakpoint remark ifNotNil: [:remark | view line: remark]
    ]

    listBreakpoints [
        self debugger breakpoints
            ifEmpty: [view line: 'There are no breakpoints.']
            ifNotEmpty: [:all | all do: [:each | view line: each printString]]
    ]

    otherProcesses [ ^Debugger allProcesses reject: [:each | each isActiveProcess] ]

    listProcesses [
        | stopped all |
        stopped := self debugger stops collect: [:each | each process].
        all := self otherProcesses reject: [:each | stopped includes: each].
        stopped do: [:each | view line: '  stopped    ' , each printString].
        (all first: (all size min: 40)) do: [:each |
            view line: '  ' , (each state asString padRightTo: 11) , each printString].
        all size > 40 ifTrue: [view line: '  and ' , (all size - 40) printString , ' more: spyglass ps lists them']
    ]
]
