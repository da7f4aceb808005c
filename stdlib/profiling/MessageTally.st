Object subclass: MessageTally [
    "Says where the time goes. It samples inside the VM, so it sees every process at every priority,
     and charges a primitive for its own time. Profiles may nest and overlap."

    MessageTally class >> spyOn: aBlock [
        "Profile everything while the block runs, print the report, and answer the block's value.
         The report is printed even if the block is left early."
        ^Profile new recordAndPrint: aBlock
    ]

    MessageTally class >> spyAllOn: aBlock [ ^self spyOn: aBlock ]

    MessageTally class >> spyAt: priority on: aBlock [
        "No priority hides anything from this profiler, so the number is ignored."
        ^self spyOn: aBlock
    ]

    MessageTally class >> spyFor: seconds [
        "Profile the other processes while this one sleeps."
        self spyOn: [(seconds isNumber ifTrue: [Delay forSeconds: seconds] ifFalse: [seconds]) wait]
    ]

    MessageTally class >> spyOnProcess: aProcess forMilliseconds: milliseconds [
        "Profile that process alone while this one sleeps."
        (Profile new process: aProcess) recordAndPrint: [(Delay forMilliseconds: milliseconds) wait]
    ]

    MessageTally class >> tallySends: aBlock [
        "As spyOn:, but count every call exactly. The block runs several times slower."
        ^(Profile new mode: #calls) recordAndPrint: aBlock
    ]

    MessageTally class >> profile: aBlock [
        "Answer a Profile of the block, and print nothing."
        ^self profile: aBlock mode: #cpu
    ]

    MessageTally class >> profile: aBlock mode: aSymbol [
        ^Profile new mode: aSymbol; record: aBlock; yourself
    ]
]
