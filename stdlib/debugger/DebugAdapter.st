Object subclass: DebugAdapter [
    "The debugger as the Debug Adapter Protocol has it, for `spyglass dap`. A thread is a process.
     A request such as stackTrace is served by the method doStackTrace, which answers the body."
    | session debugger arguments values firstLine firstColumn isAtEntry |

    DebugAdapter class >> for: aSession [ ^self new setSession: aSession ]

    answerTo: json [
        | request command outcome |
        request := Json parse: json.
        command := (request at: 'command' ifAbsent: ['']) asString.
        arguments := (request at: 'arguments' ifAbsent: [nil]) ifNil: [Dictionary new].
        outcome := [{#success -> true. #body -> (self serve: command)}]
            on: Error
            do: [:error | {#success -> false. #message -> error safeDescription}].
        command = 'initialize' ifTrue: [^''].
        ^Json print: ({#type -> #response. 'request_seq' -> (request at: 'seq' ifAbsent: [0]). #command -> command}
            , outcome) asDictionary
    ]

    close [ debugger ifNotNil: [debugger detach] ]

    "Sent by the Debugger"

    isOwnShell [ ^false ]

    isDebugging: aProcess [ ^false ]

    noteFailure: anException [ ]

    noteReported: anException [ <hidden> ]

    noteStop: aStop [
        | reason |
        reason := (#(error signal) includes: aStop reason) ifTrue: [#exception] ifFalse: [aStop reason].
        (isAtEntry and: [reason == #step]) ifTrue: [reason := #entry].
        isAtEntry := false.
        aStop breakpoints do: [:each |
            each remark ifNotNil: [:remark | self announce: #output with: {#output -> (remark , String lf)}]].
        self announce: #stopped with: {
            #reason -> reason.
            #threadId -> aStop process pid.
            #allThreadsStopped -> false.
            #hitBreakpointIds -> (aStop breakpoints collect: [:each | each number])}
    ]

    noteEndOf: aProcess [ self announce: #thread with: {#reason -> #exited. #threadId -> aProcess pid} ]

    "Starting"

    doInitialize [
        firstLine := (self argument: 'linesStartAt1') == false ifTrue: [0] ifFalse: [1].
        firstColumn := (self argument: 'columnsStartAt1') == false ifTrue: [0] ifFalse: [1]
    ]

    doLaunch [
        self connect stopsOnFailures: true.
        isAtEntry := (self argument: 'stopOnEntry') == true.
        isAtEntry ifTrue: [debugger stopAtFirstStatement]
    ]

    doAttach [ self connect beExclusive ]

    doConfigurationDone [ self debugger letStart ]

    doTerminate [ DebugError signal: 'A program that was attached to can only be left running' ]

    "Breakpoints"

    doSetBreakpoints [
        | path |
        path := DebugBreakpoint fullPathOf: ((self required: 'source') at: 'path' ifAbsent: ['']).
        self debugger removeBreakpointsSuchThat: [:each | each place = path].
        ^self setEach: [:each | DebugBreakpoint inFile: path line: (each at: 'line') + 1 - firstLine]
    ]

    doSetFunctionBreakpoints [
        self debugger removeBreakpointsSuchThat: [:each | each line = 0].
        ^self setEach: [:each | DebugBreakpoint atMethod: (each at: 'name')]
    ]

    doSetExceptionBreakpoints [
        | filters |
        filters := self required: 'filters'.
        self debugger
            stopsOnFailures: (filters includes: 'uncaught');
            removeBreakpointsSuchThat: [:each | each isForSignals].
        (filters includes: 'all') ifTrue: [debugger add: (DebugBreakpoint onSignalOf: #Error)]
    ]

    "Running"

    doContinue [
        self stop resume.
        ^{#allThreadsContinued -> false}
    ]

    doNext [ self step: #through ]

    doStepIn [ self step: ((self stop frames at: self stop firstIndex) isLibrary ifTrue: [#library] ifFalse: [#into]) ]

    doStepOut [ self step: #out ]

    doPause [
        self debugger pause: (Debugger allProcesses
            detect: [:each | each pid = (self required: 'threadId')]
            ifNone: [DebugError signal: 'That process has ended'])
    ]

    doRestartFrame [ (values at: (self required: 'frameId')) in: [:it | it key restartFrame: it value] ]

    doReload [
        "This is no part of the protocol. An editor may send it when a file has been saved."
        self debugger reload: (self required: 'path').
        self restartWhatHasChanged
    ]

    "Looking"

    doThreads [
        | stopped all |
        stopped := self debugger stops collect: [:each | each process].
        all := stopped
            , (Debugger allProcesses reject: [:each | each isActiveProcess or: [stopped includes: each]]).
        ^{#threads -> ((all first: (all size min: 1000)) collect: [:each |
            {#id -> each pid. #name -> each printString} asDictionary])}
    ]

    doStackTrace [
        | stop first levels last |
        stop := self stop.
        first := stop firstIndex + ((self argument: 'startFrame') ifNil: [0]).
        levels := (self argument: 'levels') ifNil: [0].
        last := levels = 0 ifTrue: [stop frames size] ifFalse: [first + levels - 1 min: stop frames size].
        ^{#totalFrames -> (stop frames size - stop firstIndex + 1).
          #stackFrames -> ((first to: last) collect: [:each | self describeFrame: each of: stop])}
    ]

    doSource [ ^{#content -> (values frameAt: (self required: 'sourceReference')) fileText} ]

    doScopes [ ^{#scopes -> (values scopesOf: (self required: 'frameId'))} ]

    doVariables [
        ^{#variables -> (values
            variablesOf: (self required: 'variablesReference')
            filter: (self argument: 'filter')
            start: ((self argument: 'start') ifNil: [0])
            count: ((self argument: 'count') ifNil: [0]))}
    ]

    doSetVariable [
        | value |
        ((values at: (self required: 'variablesReference')) isArray and: [debugger stops anySatisfy: [:each | each class == RemoteStop]])
            ifTrue: [^DebugError signal: 'The values of another isolate are copies. Evaluate an assignment instead'].
        value := values set: (self required: 'name') of: (self required: 'variablesReference') to: (self required: 'value').
        ^values describe: value as: #value
    ]

    doEvaluate [
        "Merely pointing at some code must not run it."
        | code context |
        code := self required: 'expression'.
        context := self argument: 'context'.
        (context = 'hover' and: [code anySatisfy: [:each | (each isAlphaNumeric or: [each = $_]) not]])
            ifTrue: [^DebugError signal: 'That is not a variable'].
        (context = 'repl' and: [self debugger define: code]) ifTrue: [
            self restartWhatHasChanged.
            ^{#result -> 'Defined'. #variablesReference -> 0}].
        ^values describe: (values evaluate: code in: (self argument: 'frameId')) as: #result
    ]

    doExceptionInfo [
        | exception |
        exception := self stop exception ifNil: [^DebugError signal: 'It has not stopped for an exception'].
        ^{#exceptionId -> exception class name.
          #description -> (SafePrinter new describe: exception).
          #breakMode -> (self stop reason == #error ifTrue: [#unhandled] ifFalse: [#always])}
    ]

    "Private"

    setSession: aSession [
        session := aSession.
        values := DebugReferences new.
        firstLine := firstColumn := 1.
        isAtEntry := false
    ]

    serve: command [
        | selector wasStopped body |
        selector := ('do' , command capitalized) asSymbol.
        (DebugAdapter includesSelector: selector) ifFalse: [^DebugError signal: 'There is no request ' , command].
        wasStopped := debugger notNil and: [debugger stops notEmpty].
        body := self perform: selector.
        (wasStopped and: [debugger stops isEmpty]) ifTrue: [values forgetAll].
        ^(body == self ifTrue: [#()] ifFalse: [body]) asDictionary
    ]

    connect [
        debugger := (Debugger attachTo: self) ifNil: [^DebugError signal: 'Another debugger is attached to this VM'].
        self announce: #initialized with: #().
        ^debugger
    ]

    debugger [ ^debugger ifNil: [DebugError signal: 'No program is being debugged'] ]

    argument: name [ ^arguments at: name ifAbsent: [nil] ]

    required: name [ ^(self argument: name) ifNil: [DebugError signal: 'The request has no ' , name] ]

    announce: event with: body [
        session tell: (Json print: {#type -> #event. #event -> event. #body -> body asDictionary} asDictionary)
    ]

    stop [
        ^self debugger stops
            detect: [:each | each process pid = (self required: 'threadId')]
            ifNone: [DebugError signal: 'That process is not stopped']
    ]

    step: kind [ self stop in: [:stop | stop step: kind inFrame: stop firstIndex] ]

    restartWhatHasChanged [
        debugger stops do: [:stop | stop outdatedIndex in: [:index | index > 0 ifTrue: [stop restartFrame: index]]]
    ]

    setEach: aBlock [
        ^{#breakpoints -> (((self argument: 'breakpoints') ifNil: [#()]) collect: [:each |
            ([self set: (aBlock value: each) if: ((each at: 'condition' ifAbsent: [nil]) ifNil: [''])]
                on: DebugError
                do: [:error | {#verified -> false. #message -> error messageText}]) asDictionary])}
    ]

    set: aBreakpoint if: code [
        debugger add: (aBreakpoint condition: code).
        ^{#id -> aBreakpoint number. #verified -> true}
            , (aBreakpoint line = 0 ifTrue: [#()] ifFalse: [{#line -> (aBreakpoint line - 1 + firstLine)}])
    ]

    describeFrame: index of: aStop [
        | frame id source |
        frame := aStop frames at: index.
        id := values add: aStop -> index.
        source := {#name -> ('/' , frame path copyAfterLast: $/)} , ((frame path beginsWith: '/')
            ifTrue: [{#path -> frame path}]
            ifFalse: [{#sourceReference -> id. #presentationHint -> #deemphasize}]).
        ^{#id -> id.
          #name -> frame name.
          #source -> source asDictionary.
          #line -> (frame line - 1 + firstLine).
          #column -> (frame column - 1 + firstColumn)} asDictionary
    ]
]
