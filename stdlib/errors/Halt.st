Exception subclass: Halt [
    "A breakpoint. With no debugger attached, one that nothing handles is reported with its stack,
     as an error is. It is not an Error, so that handlers of errors do not hide it."

    Halt class >> now [
        <hidden>
        ^self now: 'Halted'
    ]

    Halt class >> now: aString [
        <hidden>
        ^self signal: aString
    ]

    Halt class >> if: condition [
        <hidden>
        condition value ifTrue: [self now]
    ]

    signal [
        <hidden>
        ^(Debugger halted: self) ifFalse: [super signal]
    ]

    isResumable [ ^true ]
]
