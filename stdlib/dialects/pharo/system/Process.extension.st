Process extend [
    psValueAt: aVariable [ ^self localAt: aVariable ifAbsent: [nil] ]
    psValueAt: aVariable put: anObject [ ^self localAt: aVariable put: anObject ]

    suspendingList [
        "Pharo's is in a list while it waits or is ready. The others in that are not known here."
        ^(#(waiting ready) includes: self state) ifTrue: [{self}]
    ]

    Process class >> forContext: aPreparedCall priority: anInteger [ ^self for: aPreparedCall action priority: anInteger ]

    suspendedContext [
        "It stands for the calls of the process, and shows none of them."
        ^self isAlive ifTrue: [PreparedCall of: [nil]]
    ]

    suspendedContext: aPreparedCall [ self interruptWith: aPreparedCall action ]

    undefinedVariableRead: name [
        <hidden>
        ^(#(suspendedContext priority) includes: name) ifTrue: [self perform: name] ifFalse: [super undefinedVariableRead: name]
    ]
]
