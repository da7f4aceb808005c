Object subclass: DebugJob [
    "Some of the program's own code that a debugger runs, and that may fail, loop or wait. None of
     the handlers of the process that runs it hears of that.

     (DebugJob on: [1 / 0]) run problem notNil >>> true"
    | block value problem process exit finished isOver |

    DebugJob class >> on: aBlock [ ^self new setBlock: aBlock ]

    value [ ^value ]

    problem [
        "Answer what went wrong, or nil."
        ^problem
    ]

    checkedValue [ ^problem ifNil: [value] ifNotNil: [DebugError signal: problem] ]

    isOver [ ^isOver ]

    run [
        process := Processor activeProcess.
        [self attempt] ensure: [self finish]
    ]

    awaitWithin: milliseconds [
        "With nil it waits for as long as it takes. If it gives up, or is ended, the job is cut short."
        [milliseconds ifNil: [finished wait] ifNotNil: [finished waitTimeoutMilliseconds: milliseconds]]
            ensure: [self cancel]
    ]

    cancel [
        <atomic>
        isOver ifTrue: [^self].
        problem := 'it took too long'.
        finished signal.
        exit ifNil: [block := nil] ifNotNil: [process interruptWith: [isOver ifFalse: [exit value]]]
    ]

    "Private"

    setBlock: aBlock [
        block := aBlock.
        problem := 'its process ended'.
        finished := Semaphore new.
        isOver := false
    ]

    attempt [
        exit := [^self].
        block ifNil: [^self].
        [[value := block value. problem := nil] on: Error , UnhandledError do: [:error |
            problem := (error class == UnhandledError ifTrue: [error exception] ifFalse: [error])
                safeDescription trimRight]]
            valueUnder: nil restoring: ExceptionHandler current
    ]

    finish [
        <atomic>
        isOver := true.
        finished signal
    ]
]
