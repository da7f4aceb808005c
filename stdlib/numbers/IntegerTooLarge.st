ArithmeticError subclass: IntegerTooLarge [
    "A result would be longer than an integer may be. It is refused before any work is done.

     ([2 raisedTo: 1e12] on: IntegerTooLarge do: [#refused]) >>> #refused"

    IntegerTooLarge class >> signal [
        ^self signal: 'The result would be an integer of more than 2^28 bits'
    ]
]
