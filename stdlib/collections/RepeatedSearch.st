Object subclass: RepeatedSearch [
    "Answers includes: for a collection that would go through its elements each time, and that does
     not change meanwhile. After a few searches it puts the elements in a Set. A search by = needs
     no hash, so the Set gets only those whose hash is sure to agree with their =.

     ((RepeatedSearch in: (1 to: 100) asArray) includes: 7.0) >>> true"
    | collection searches hashed others |

    RepeatedSearch class >> in: aCollection [
        aCollection size > 32 ifFalse: [^aCollection].
        ^self basicNew setCollection: aCollection
    ]

    RepeatedSearch class >> canHash: anObject [
        "(RepeatedSearch canHash: {1. 'a' -> (2 @ 3)}) >>> true
         (RepeatedSearch canHash: {Float nan}) >>> false"
        ^self canHash: anObject depth: 3
    ]

    RepeatedSearch class >> canHash: anObject depth: depth [
        "The depth is limited because an Array may contain itself."
        | owner parts |
        owner := anObject class whichClassIncludesSelector: #=.
        (anObject class whichClassIncludesSelector: #hash) == owner ifFalse: [^false].
        (owner == Integer or: [owner == String or: [owner == Character]]) ifTrue: [^true].
        owner == Object ifTrue: [^(anObject isNumber or: [anObject isPoint]) not].
        (owner == Float or: [owner == Fraction]) ifTrue: [^anObject = anObject].
        anObject class == Array ifTrue: [parts := anObject].
        anObject class == Point ifTrue: [parts := {anObject x. anObject y}].
        anObject class == Association ifTrue: [parts := {anObject key. anObject value}].
        (parts isNil or: [depth = 0]) ifTrue: [^false].
        ^parts allSatisfy: [:each | self canHash: each depth: depth - 1]
    ]

    RepeatedSearch class >> comparesByEquality: aCollection [
        "A subclass may have a rule of its own, and an Interval has."
        | owner |
        owner := aCollection class whichClassIncludesSelector: #includes:.
        owner == SequenceableCollection ifFalse: [^owner == Collection].
        owner := aCollection class whichClassIncludesSelector: #indexOf:startingAt:.
        ^{SequenceableCollection. OrderedCollection. String} identityIncludes: owner
    ]

    setCollection: aCollection [
        collection := aCollection.
        searches := 0
    ]

    includes: anObject [
        (searches := searches + 1) = 32 ifTrue: [self hashElements].
        (hashed notNil and: [RepeatedSearch canHash: anObject])
            ifFalse: [^collection includes: anObject].
        ^(hashed includes: anObject) or: [others includes: anObject]
    ]

    hashElements [
        (RepeatedSearch comparesByEquality: collection) ifFalse: [^self].
        hashed := Set new.
        others := OrderedCollection new.
        collection do: [:each |
            ((RepeatedSearch canHash: each) ifTrue: [hashed] ifFalse: [others]) add: each]
    ]
]
