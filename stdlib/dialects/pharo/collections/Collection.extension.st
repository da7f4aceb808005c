Collection extend [
    Collection class >> <- aCollection [ ^self withAll: aCollection ]

    asMultilineString [ ^String streamContents: [:out | self do: [:each | out nextPutAll: each asString] separatedBy: [out cr]] ]

    copyWithoutFirstOccurrenceOf: anObject [
        | isFound |
        isFound := false.
        ^self reject: [:each | isFound not and: [isFound := each = anObject]]
    ]

    copyWithoutFirst: anObject [ ^self copyWithoutFirstOccurrenceOf: anObject ]

    do: aBlock after: element [
        | hasPassed |
        hasPassed := element isNil.
        self do: [:each | hasPassed ifTrue: [aBlock value: each] ifFalse: [hasPassed := each = element]]
    ]

    sampleVariance [
        "Libraries define variance by stdev, so that cannot send it."
        | mean |
        mean := self average.
        ^(self sum: [:each | (each - mean) squared]) / (self size - 1)
    ]
]
