Object subclass: ShellProcess [
    "Runs the shell's entries in one process, so that its mailbox, links and name last from one to
     the next. After an error or Ctrl-C has ended it, the next entry gets a new one."
    | process entry wakeUp |

    ShellProcess class [ | current | ]

    ShellProcess class >> run: aBlock [
        "The shell starts a process here for each entry, and waits for the end of the main one."
        <hidden>
        (current notNil and: [current isAlive]) ifTrue: [^current handOver: aBlock].
        (current := self new) serveFrom: aBlock
    ]

    ShellProcess class >> print: anObject [
        "A slip should not flood the terminal. printNl shows all of a long value."
        <hidden>
        ^anObject abridgedPrintString withUnixLineEndings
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
        [self answer: entry value] repeat
    ]

    answer: anObject [
        <atomic>
        <hidden>
        entry := nil.
        ([anObject] forkAt: Processor highestPriority) beMain.
        wakeUp wait
    ]
]
