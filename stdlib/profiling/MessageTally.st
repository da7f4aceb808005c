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

    MessageTally class >> profile: aBlock [
        "Answer a Profile of the block, and print nothing."
        ^Profile new record: aBlock; yourself
    ]
]
