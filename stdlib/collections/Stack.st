LinkedList subclass: Stack [
    "Last in, first out. It enumerates from the top.

     (Stack new push: 1; push: 2; pop) >>> 2"

    push: anObject [
        self link: (ValueLink value: anObject) after: nil.
        ^anObject
    ]

    pop [ ^self removeFirst ]
    top [ ^self first ]
]
