Object subclass: IntegerDraft [
    "An integer that is built a byte at a time, the lowest first, as Pharo lets its large ones be.
     Real integers never change, so this passes every other message to the one that it has come to.

     ((Integer new: 2 neg: false) byteAt: 2 put: 1; normalize) >>> 256"
    | bytes isNegative |

    IntegerDraft class >> size: count negative: aBoolean [ ^self new setBytes: (ByteArray new: count) negative: aBoolean ]

    byteAt: index [ ^bytes at: index ifAbsent: [0] ]
    byteAt: index put: byte [ ^bytes at: index put: byte ]
    digitAt: index [ ^self byteAt: index ]
    digitAt: index put: byte [ ^self byteAt: index put: byte ]
    at: index [ ^self byteAt: index ]
    at: index put: byte [ ^self byteAt: index put: byte ]
    size [ ^bytes size ]
    bytesCount [ ^bytes size ]
    digitLength [ ^bytes size ]

    replaceFrom: start to: stop with: source startingAt: first [
        start to: stop do: [:index | bytes at: index put: (source byteAt: first + index - start)]
    ]

    normalize [ ^isNegative ifTrue: [bytes reversed asInteger negated] ifFalse: [bytes reversed asInteger] ]

    isNumber [ ^true ]
    isInteger [ ^true ]
    = other [ ^self normalize = other ]
    hash [ ^self normalize hash ]
    printOn: aStream [ self normalize printOn: aStream ]
    adaptToNumber: aNumber andSend: selector [ ^aNumber perform: selector with: self normalize ]
    adaptToInteger: anInteger andCompare: selector [ ^self adaptToNumber: anInteger andSend: selector ]
    doesNotUnderstand: aMessage [ ^aMessage sendTo: self normalize ]

    setBytes: aByteArray negative: aBoolean [
        bytes := aByteArray.
        isNegative := aBoolean
    ]
]
