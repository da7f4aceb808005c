BlockClosure extend [
    "Handling exceptions"

    on: exceptionSelector do: action [
        "([1 / 0] on: ZeroDivide do: [:error | error return: 7]) >>> 7"
        <hidden>
        ^(ExceptionHandler basicNew selector: exceptionSelector action: action) protect: self
    ]

    on: first do: firstAction on: second do: secondAction [
        <hidden>
        ^[self on: first do: firstAction] on: second do: secondAction
    ]

    on: first do: firstAction on: second do: secondAction on: third do: thirdAction [
        <hidden>
        ^[self on: first do: firstAction on: second do: secondAction] on: third do: thirdAction
    ]

    onErrorDo: action [
        <hidden>
        ^self on: Error do: action
    ]

    ifError: action [
        "([1 / 0] ifError: [#failed]) >>> #failed"
        <hidden>
        ^self on: Error do: [:error | action cull: error description cull: error signaler]
    ]

    onDNU: selector do: action [
        <hidden>
        ^self on: MessageNotUnderstood do: [:error |
            error message selector == selector ifTrue: [action cull: error] ifFalse: [error pass]]
    ]

    "Cleaning up"

    ensure: cleanup [
        "Evaluate the cleanup afterwards, however this block is left."
        <hidden>
        | result |
        result := self ifCurtailed: cleanup.
        cleanup valueAsCleanup.
        ^result
    ]

    ifCurtailed: cleanup [
        "Evaluate the cleanup if this block is left by a ^, a handler or termination."
        <protect>
        <hidden>
        ^self value
    ]

    "Private: the pragmas tell the VM's unwinder what to do with these frames"

    valueUnder: handler restoring: previous [
        <handlerScope>
        <hidden>
        | result |
        self setHandler: handler.
        result := self value.
        self setHandler: previous.
        ^result
    ]

    setHandler: handler [
        <primitive: 'setHandler'>
        ^self primitiveFailed
    ]
]
