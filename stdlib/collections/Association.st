LookupKey subclass: Association [
    "A key and a value, as `->` makes them and as a Dictionary holds them.

     (#answer -> 42) value >>> 42"
    | value |

    Association class >> key: aKey value: anObject [ ^self basicNew key: aKey value: anObject ]

    value [ ^value ]
    value: anObject [ value := anObject ]

    key: aKey value: anObject [
        key := aKey.
        value := anObject
    ]

    = other [ ^super = other and: [value = other value] ]
    hash [ ^key hash ]
    keyedHashOfContents [ ^key keyedHash ]
    isAssociation [ ^true ]

    isSelfEvaluating [ ^self isSelfEvaluatingWithin: 100 ]

    isSelfEvaluatingWithin: depth [
        ^self class == Association and: [{key. value} isSelfEvaluatingWithin: depth]
    ]

    printOn: aStream [
        aStream print: self key; nextPutAll: '->'.
        value isAssociation
            ifTrue: [aStream nextPut: $(; print: value; nextPut: $)]
            ifFalse: [aStream print: value]
    ]

    storeOn: aStream [
        "Without a space, the arrow would become part of a Symbol such as #+, or take in a minus sign."
        aStream nextPut: $(.
        key storeOn: aStream.
        aStream nextPutAll: (key isSymbol ifTrue: [' -> '] ifFalse: [(value isNumber and: [value negative]) ifTrue: ['-> '] ifFalse: ['->']]).
        value storeOn: aStream.
        aStream nextPut: $)
    ]
]
