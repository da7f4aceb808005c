Object subclass: FuzzedSubject [
    "What is debugged. It ends by itself."
    | shelf |

    run [
        shelf := {#(1 $a 'b'). 3 @ 4. Dictionary new add: #k -> nil; yourself. Set with: 1.5}.
        1 to: 3 do: [:round | | depth |
            depth := self descend: round.
            [depth / 0] on: ZeroDivide do: [:error | error return: 0]]
    ]

    descend: count [
        count = 0 ifTrue: [^[self halt. 0] ensure: [shelf := shelf copy]].
        ^(shelf detect: [:each | each isDictionary]) size + (self descend: count - 1)
    ]
]

Object subclass: FuzzedEditor [
    "Makes a request of the debug adapter from each six bytes: its command, and then its arguments,
     of which some are absurd. Each must get its answer, and the subject must end once the editor has gone."
    | adapter subject references |

    debugWith: bytes [
        Debugger unwatched: [
            adapter := DebugAdapter for: self.
            references := #(1).
            self ask: 'attach' with: #().
            subject := [[FuzzedSubject new run] on: Error , Halt do: [nil]] spawn.
            [1 to: (bytes size min: 240) - 5 by: 6 do: [:start | self request: (bytes copyFrom: start to: start + 5)]]
                ensure: [adapter close]].
        5000 timesRepeat: [subject isTerminated ifTrue: [^self]. 1 milliSeconds wait].
        Error signal: 'The subject has not ended'
    ]

    tell: json [ (Json parse: json) at: 'event' ]

    "Private"

    request: bytes [
        | number size text code |
        Processor yield.
        bytes first even ifTrue: [self ask: 'stackTrace' with: {#threadId -> subject pid}].
        number := self pick: (bytes at: 3) among: (1 to: 16).
        size := self pick: (bytes at: 4) among: #(0 1 2 1000).
        text := self pick: (bytes at: 5) among: #(
            'shelf' 'count' 'x' '1' 'indexed' 'named' 'hover' 'repl' 'all' 'uncaught' 'FuzzedSubject>>descend:' 'Array>>*' '>>').
        code := self pick: (bytes at: 6) among: #('shelf' 'count - 1' 'self' 'thisContext' 'nil foo' '^0' '(' '[:x | count]' 'self halt' 'true').
        self ask: (self commands atWrap: bytes first // 2) with: {
            #threadId -> (self pick: bytes second among: {subject pid}).
            #source -> {#path -> (bytes second odd ifTrue: [size] ifFalse: [thisContext method fileName])} asDictionary.
            #breakpoints -> {{#line -> number. #name -> text. #condition -> code} asDictionary}.
            #filters -> {text}}
                , (#(frameId variablesReference sourceReference) collect: [:each | each -> (self pick: (bytes at: 3) among: references)])
                , (#(start count startFrame levels linesStartAt1) collect: [:each | each -> size])
                , (#(name filter context) collect: [:each | each -> text])
                , (#(expression value) collect: [:each | each -> code])
    ]

    commands [
        ^#(stackTrace scopes variables source setVariable evaluate exceptionInfo threads continue next stepIn stepOut pause
            restartFrame setBreakpoints setFunctionBreakpoints setExceptionBreakpoints configurationDone terminate unknown)
    ]

    pick: byte among: choices [
        byte < 224 ifTrue: [^choices atWrap: byte].
        ^{nil. true. -1. 0. 1 << 31. 1 << 59. 1 << 70. -1 << 70. 1.5. ''. '€'. String with: Character null. #(). #(1). Dictionary new}
            atWrap: byte
    ]

    ask: command with: pairs [
        | answer |
        answer := Json parse: (adapter answerTo: (Json print: {#command -> command. #arguments -> pairs asDictionary} asDictionary)).
        (answer at: 'success') ifTrue: [self noteReferencesIn: (answer at: 'body')] ifFalse: [answer at: 'message']
    ]

    noteReferencesIn: body [
        body at: 'stackFrames' ifPresent: [:frames | references := (frames collect: [:each | each at: 'id']) copyWith: 1].
        body at: 'variables' ifPresent: [:all | references := references , (all collect: [:each | each at: 'variablesReference'])]
    ]
]
