Error subclass: SizeMismatch [
    "Two collections had to be of the same size, and were not.

     ([#(1) with: #() do: [:a :b | ]] on: SizeMismatch do: [:error | 0]) >>> 0"

    messageText [ ^messageText ifNil: ['The collections must have the same size'] ]
]
