Object subclass: Rejection [
    "An Exception that has rejected a promise, and those that follow from it. If nobody asks any of
     them, it is reported: once they are garbage, or else when the program ends."
    | exception report process entry |
    Unseen := nil.

    Rejection class >> by: anException report: aString [
        ^self basicNew setException: anException report: aString
    ]

    Rejection class >> headingFor: anException [
        ^anException safeDescription , ' (in a promise that nobody asked for its outcome)'
    ]

    Rejection class >> reportUnseenSuchThat: aBlock [
        Unseen ifNil: [^self].
        ([Unseen asArray] valueUnpreemptively collect: [:each | each key])
            sort: [:a :b | a process pid <= b process pid];
            do: [:each | (aBlock value: each) ifTrue: [each reportIfUnseen]]
    ]

    process [
        "Answer the process in which it happened."
        ^process
    ]

    beUnseen [
        <atomic>
        entry := (FinalizationRegistryEntry key: self value: nil) registry: self class.
        (Unseen ifNil: [Unseen := IdentitySet new]) add: entry.
        ProgramEnd add: self class
    ]

    beSeen [
        "Answer whether that is news."
        <atomic>
        entry ifNil: [^false].
        Unseen remove: entry.
        entry := nil.
        ^true
    ]

    "Sent by the collector's process, and by ProgramEnd"

    Rejection class >> finalizeEntry: anEntry [ anEntry key reportIfUnseen ]

    Rejection class >> finish [ PromiseWorker giveLastTurns ]

    Rejection class >> reportLosses [
        "As with an error in any other process, the program has not failed for that."
        self reportUnseenSuchThat: [:each | true].
        ^false
    ]

    "Private"

    setException: anException report: aString [
        exception := anException.
        report := aString.
        process := Processor activeProcess
    ]

    reportIfUnseen [
        | text |
        self beSeen ifFalse: [^self].
        text := report ifNil: [(self class headingFor: exception) , String lf].
        (Smalltalk noteFailure: exception in: process report: text)
            ifFalse: [Smalltalk writeError: text]
    ]
]
