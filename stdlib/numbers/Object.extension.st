Object extend [
    "Mixed arithmetic"

    adaptToInteger: anInteger andSend: selector [
        "A number that does not know its argument's kind hands the operation over to the argument.
         To take part with every kind of number, define adaptToNumber:andSend:."
        ^self adaptToNumber: anInteger andSend: selector
    ]

    adaptToFraction: aFraction andSend: selector [
        ^self adaptToNumber: aFraction andSend: selector
    ]

    adaptToFloat: aFloat andSend: selector [ ^self adaptToNumber: aFloat andSend: selector ]

    adaptToInteger: anInteger andCompare: selector [
        ^self adaptToInteger: anInteger andSend: selector
    ]

    adaptToFraction: aFraction andCompare: selector [
        ^self adaptToFraction: aFraction andSend: selector
    ]

    adaptToFloat: aFloat andCompare: selector [ ^self adaptToFloat: aFloat andSend: selector ]
]
