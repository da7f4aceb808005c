Notification subclass: HTTPProgress [
    "What Zinc signals as a transfer goes on."
    | total amount |

    total [ ^total ]
    total: count [ total := count ]
    amount [ ^amount ]
    amount: count [ amount := count ]
    isEmpty [ ^total isNil or: [amount isNil] ]
    beComplete [ amount := total ]
    fraction [ ^self isEmpty ifFalse: [amount / total] ]
    percentage [ ^self fraction ifNotNil: [:fraction | fraction * 100] ]

    printOn: aStream [
        aStream nextPutAll: (messageText ifNil: ['Progress']).
        self percentage ifNotNil: [:part | aStream space; print: part rounded; nextPut: $%]
    ]
]
