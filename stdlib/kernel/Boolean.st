Object subclass: Boolean [
    "What true and false have in common. The compiler inlines the conditionals when their arguments
     are literal blocks, so the methods of True and False run only for other arguments.

     (true xor: false) >>> true"

    Boolean class >> new [ ^self error: 'There are only two Booleans: write true or false' ]

    "Logic"

    ==> aBlock [
        "Answer whether the receiver implies the value of aBlock.

         (false ==> [1 / 0]) >>> true"
        ^self not or: [aBlock value]
    ]

    eqv: aBoolean [ ^self == aBoolean ]

    and: first and: second [ ^self and: [first value and: [second value]] ]

    or: first or: second [ ^self or: [first value or: [second value]] ]

    "Testing"

    isBoolean [ ^true ]

    isLiteral [ ^true ]

    "Converting"

    asInteger [ ^self asBit ]

    storeOn: aStream [ self printOn: aStream ]
]
