NotFound subclass: KeyNotFound [
    "A dictionary has no such key.

     ([Dictionary new at: #a] on: KeyNotFound do: [:error | error key]) >>> #a"

    key [ ^object ]
    key: anObject [ object := anObject ]
    standardMessageText [ ^'key ' , super standardMessageText ]
]
