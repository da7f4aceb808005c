Object subclass: ExceptionHandler [
    "One on:do: that is under way. The handlers of a process form a chain, innermost first, so a
     signal never searches the stack. Leaving is an ordinary ^, from the block in `exit`."
    | selector action outer exit retryBlock |

    ExceptionHandler class >> current [
        <primitive: 'currentHandler'>
        ^self primitiveFailed
    ]

    selector: exceptionSelector action: aBlock [
        selector := exceptionSelector.
        action := aBlock.
        outer := ExceptionHandler current
    ]

    outer [ ^outer ]

    protect: aBlock [
        "An attempt answers this handler itself to ask for another."
        <hidden>
        | result |
        retryBlock := aBlock.
        [(result := self attempt) == self] whileTrue.
        ^result
    ]

    attempt [
        <hidden>
        exit := [:value | ^value].
        ^retryBlock valueUnder: self restoring: outer
    ]

    nearestFor: anException [
        "Answer this handler or the first one outside it that wants the exception, or nil."
        | each |
        each := self.
        [each isNil or: [each wants: anException]] whileFalse: [each := each outer].
        ^each
    ]

    wants: anException [ ^selector handles: anException ]

    handle: anException [
        "The action runs on top of the signal, but under the handlers that are outside this one."
        <hidden>
        Probe handling: anException with: action.
        self return:
            ([action cull: anException] valueUnder: outer restoring: ExceptionHandler current)
    ]

    return: aValue [
        <hidden>
        exit value: aValue
    ]

    retry [
        <hidden>
        exit value: self
    ]

    retryUsing: aBlock [
        <hidden>
        retryBlock := aBlock.
        self retry
    ]
]
