Collection subclass: Bag [
    "An unordered collection that counts how often it holds each element.

     (#(a b a) asBag occurrencesOf: #a) >>> 2"
    | contents |

    Bag class >> contentsClass [ ^Dictionary ]
    Bag class >> new [ ^self new: 4 ]

    Bag class >> new: count [
        ^self basicNew setContents: (self contentsClass new: count); initialize; yourself
    ]

    setContents: aDictionary [ contents := aDictionary ]
    postCopy [ contents := contents copy ]

    "Counting"

    size [ ^contents sumNumbers ]
    isEmpty [ ^contents isEmpty ]
    includes: anObject [ ^contents includesKey: anObject ]
    occurrencesOf: anObject [ ^contents at: anObject ifAbsent: [0] ]
    valuesAndCounts [ ^contents ]
    keys [ ^contents keys ]
    sortedElements [ ^contents associations sort replace: [:each | each copy] ]

    sortedCounts [
        "#(a b a) asBag sortedCounts >>> {2 -> #a. 1 -> #b}"
        ^(contents associations collect: [:each | each value -> each key]) sort: [:a :b | a >= b]
    ]

    cumulativeCounts [
        "As sortedCounts, with each count replaced by the percentage of the elements so far."
        | seen size |
        seen := 0.
        size := self size.
        ^self sortedCounts collect: [:each |
            seen := seen + each key.
            (seen * 100.0 / size round: 1) -> each value]
    ]

    = other [ ^self species == other species and: [contents = other valuesAndCounts] ]

    "Adding and removing"

    add: anObject [ ^self add: anObject withOccurrences: 1 ]

    add: anObject withOccurrences: count [
        (count == 1 or: [count isInteger and: [count >= 0]]) ifFalse: [
            ^InvalidArgument signal: 'A count is 0 or more, not ' , count briefDescription].
        count > 0 ifTrue: [contents at: anObject put: (self occurrencesOf: anObject) + count].
        ^anObject
    ]

    remove: anObject ifAbsent: aBlock [
        | count |
        count := self occurrencesOf: anObject.
        count = 0 ifTrue: [^aBlock value].
        count = 1
            ifTrue: [contents removeKey: anObject]
            ifFalse: [contents at: anObject put: count - 1].
        ^anObject
    ]

    removeKey: anObject ifAbsent: aBlock [ ^contents removeKey: anObject ifAbsent: aBlock ]
    removeAll [ contents removeAll ]

    "Enumerating and converting"

    do: aBlock [
        contents keysAndValuesDo: [:element :count | 1 to: count do: [:i | aBlock value: element]]
    ]

    doWithOccurrences: aBlock [ contents keysAndValuesDo: aBlock ]
    keysAndValuesDo: aBlock [ contents keysAndValuesDo: aBlock ]
    associationsDo: aBlock [ contents associationsDo: aBlock ]
    asBag [ ^self ]
    asSet [ ^contents keys asSet ]
    asDictionary [ ^contents copy ]
]
