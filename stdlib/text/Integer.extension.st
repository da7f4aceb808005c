Integer extend [
    asCharacter [
        "97 asCharacter >>> $a"
        ^Character value: self
    ]

    asCharacterDigit [
        "11 asCharacterDigit >>> $B"
        ^Character digitValue: self
    ]
]
