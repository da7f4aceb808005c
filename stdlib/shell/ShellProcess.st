Object subclass: ShellProcess [
    "Runs the shell's entries in one process, so that its mailbox, links and name last from one to
     the next. After an error or Ctrl-C has ended it, the next entry gets a new one."
    | process entry wakeUp |

    ShellProcess class [ | current | ]

    ShellProcess class >> run: aBlock [
        "The shell starts a process here for each entry, and waits for the end of the main one."
        <hidden>
        Debugger unwatched: [ShellSession own releaseParked].
        (current notNil and: [current isAlive]) ifTrue: [^current handOver: aBlock].
        (current := self new) serveFrom: aBlock
    ]

    ShellProcess class >> print: anObject [
        "Answer nil if there is no value yet, since a process has stopped."
        <hidden>
        ^anObject == ShellSession own ifFalse: [Debugger unwatched: [ShellSession own show: anObject]]
    ]

    initialize [
        process := Processor activeProcess.
        wakeUp := Semaphore new
    ]

    isAlive [ ^process isAlive ]

    handOver: aBlock [
        <atomic>
        entry := aBlock.
        process beMain; resume.
        wakeUp signal
    ]

    serveFrom: aBlock [
        <hidden>
        entry := aBlock.
        [Debugger unwatched: [ShellSession own beginEntryIn: process].
        self answer: entry value] repeat
    ]

    answer: anObject [
        <atomic>
        <hidden>
        entry := nil.
        ShellSession own noteAnswer: anObject.
        process isMain ifTrue: [([anObject] forkAt: Processor highestPriority) beMain].
        wakeUp wait
    ]
]
