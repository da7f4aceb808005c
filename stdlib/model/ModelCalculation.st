Object subclass: ModelCalculation [
    "Waits for work that the VM does on another thread, while all other processes go on."

    ModelCalculation class >> await: handle [
        "Answer its text, or signal a ModelError. Most are brief, so it looks often at first."
        <hidden>
        | outcome pause |
        pause := 200.
        [[(outcome := self outcomeOf: handle) isNil] whileTrue: [
            (Delay forMicroseconds: pause) wait.
            pause := pause * 2 min: 10000]]
                ifCurtailed: [self cancel: handle].
        ^outcome first ifTrue: [outcome last] ifFalse: [ModelError signal: outcome last]
    ]

    ModelCalculation class >> outcomeOf: handle [ <primitive: 'calculationOutcome'> ^nil ]

    ModelCalculation class >> cancel: handle [ <primitive: 'calculationCancel'> ]
]
