String subclass: WideString [
    "A String stored as 32 bits for each character, which covers all of Unicode.

     '€5' class >>> WideString"

    WideString class >> from: aString [ ^self withAll: aString ]

    isWideString [ ^true ]
    asWideString [ ^self ]
]
