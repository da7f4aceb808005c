Object subclass: AttachedShell [
    "Does the tasks of `spyglass attach`, in one process. Each takes a String and answers one."

    AttachedShell class >> serve [
        <hidden>
        | answer |
        answer := ''.
        [(self takeTaskAfter: answer)
            ifNil: [^self]
            ifNotNil: [:task | answer := self perform: task first with: task last]] repeat
    ]

    "Tasks"

    AttachedShell class >> evaluate: code [
        <hidden>
        ^ShellProcess print: (self blockFor: code) value
    ]

    AttachedShell class >> time: code [
        "Answer the nanoseconds, a space, and the value."
        <hidden>
        | block start result |
        block := self blockFor: code.
        start := Time nanosecondClock.
        result := block value.
        ^(Time nanosecondClock - start) printString , ' ' , result printString withUnixLineEndings
    ]

    AttachedShell class >> load: path [
        <hidden>
        Smalltalk load: path.
        ^''
    ]

    AttachedShell class >> document: topic [ ^Documentation about: topic ]

    AttachedShell class >> complete: line [ ^Completer linesFor: line ]

    "Private"

    AttachedShell class >> blockFor: code [
        <hidden>
        | block |
        block := self compile: code.
        ^block isString ifTrue: [CodeError signal: block] ifFalse: [block]
    ]

    AttachedShell class >> compile: code [
        "Answer a block, or else a complaint."
        <primitive: 'attachCompile'>
        ^self primitiveFailed
    ]

    AttachedShell class >> takeTaskAfter: answer [
        <primitive: 'attachTakeTask'>
        ^self primitiveFailed
    ]
]
