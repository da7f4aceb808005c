WriteStream subclass: PrintStream [
    "The stream behind printString. Whenever a long text outgrows it, it looks at the stack: an
     object that is being printed inside itself would go on for ever."
    | cycleBlock |

    onCycle: aBlock [
        "The block is given the start of the text, and must not return."
        cycleBlock := aBlock
    ]

    "Private"

    cycleTextSize [ ^50000 ]

    growTo: size [
        (position > self cycleTextSize and: [self isInCycle])
            ifTrue: [cycleBlock value: (collection first: self cycleTextSize)].
        super growTo: size
    ]

    isInCycle [
        "A send to super has the same receiver too, but another method."
        | calls |
        calls := thisContext stack select: [:each |
            each selector == #printOn: and: [each isBlockContext not]].
        calls combinations: 2 atATimeDo: [:pair |
            (pair first receiver == pair last receiver
                and: [pair first methodClass == pair last methodClass]) ifTrue: [^true]].
        ^false
    ]
]
