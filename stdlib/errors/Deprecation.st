Warning subclass: Deprecation [
    "A method was run that its author means to remove. It goes on quietly, unless a handler steps in
     or the program has said `Deprecation raiseWarning: true`."

    RaiseWarning := nil.

    Deprecation class >> raiseWarning [ ^RaiseWarning == true ]

    Deprecation class >> raiseWarning: aBoolean [ RaiseWarning := aBoolean ]

    explanationString [ ^self messageText ]

    defaultAction [ ^self class raiseWarning ifTrue: [super defaultAction] ]
]
