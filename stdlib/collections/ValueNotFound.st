NotFound subclass: ValueNotFound [
    "No key of a dictionary has the value that was asked for.

     ([Dictionary new keyAtValue: 3] on: ValueNotFound do: [:error | error object]) >>> 3"

    standardMessageText [ ^'value ' , super standardMessageText ]
]
