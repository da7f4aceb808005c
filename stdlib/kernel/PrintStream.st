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
        (position > self cycleTextSize and: [self isReentered: #printOn:])
            ifTrue: [cycleBlock value: (collection first: self cycleTextSize)].
        super growTo: size
    ]

    isReentered: selector [
        "A send to super has the same receiver too, but another method, so it does not count."
        <primitive: 'isReentered'>
        ^self primitiveFailed
    ]
]
