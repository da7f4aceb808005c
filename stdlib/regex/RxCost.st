Object subclass: RxCost [
    "A guess at what a part of a pattern costs re2, which cannot be interrupted. It says what is
     short enough for the VM's thread.

     `size` counts instructions. `steps` is the most work that one character of text can take, and
     `firstSteps` what each character adds to that, as more rounds of a repetition come into play."
    | size steps firstSteps |

    RxCost class >> size: size steps: steps firstSteps: firstSteps [
        ^self new setSize: size steps: steps firstSteps: firstSteps
    ]

    RxCost class >> none [ ^self size: 0 steps: 0 firstSteps: 0 ]
    RxCost class >> least [ ^self size: 3 steps: 1 firstSteps: 1 ]

    RxCost class >> ofAtom: aString [
        "One of Unicode's categories has hundreds of ranges, and that of digits has dozens."
        | categories digits steps |
        aString first = $[ ifFalse: [^self least].
        categories := aString count: [:each | each = $p or: [each = $P]].
        digits := aString occurrencesOfSubstring: '{Nd}'.
        steps := (categories > digits ifTrue: [8] ifFalse: [1 + digits]) + (aString size // 128).
        ^self
            size: (categories - digits min: 2) * 1400 + (digits * 100) + (aString size // 2)
            steps: steps
            firstSteps: steps
    ]

    size [ ^size ]
    steps [ ^steps ]
    firstSteps [ ^firstSteps ]

    + other [
        ^RxCost
            size: size + other size
            steps: steps + other steps
            firstSteps: firstSteps + other firstSteps
    ]

    repeated: count canBeEmpty: aBoolean [
        ^RxCost
            size: size + 1 * count
            steps: steps * count
            firstSteps: (aBoolean ifTrue: [firstSteps * count] ifFalse: [firstSteps])
    ]

    isShortToCompile [ ^size <= 800 ]

    shortTextSize [
        "Answer how many characters take about a millisecond, at the very worst."
        ^16384 // (steps + 1)
            max: (firstSteps > 256 ifTrue: [0] ifFalse: [(65536 // (firstSteps + 1)) sqrtFloor])
    ]

    "Private"

    setSize: instructions steps: most firstSteps: first [
        size := instructions.
        steps := most.
        firstSteps := first
    ]
]
