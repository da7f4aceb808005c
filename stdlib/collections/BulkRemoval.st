Object subclass: BulkRemoval [
    "Removes many elements from a list in one pass, with the result of removing them one by one:
     each takes the first that equals it. The list must understand removeAtIndices:."
    | list missing indices |

    BulkRemoval class >> suits: elements from: aList like: aClass [
        "A few are quicker to remove one by one, and a subclass may want to see each of them go."
        (elements isCollection and: [elements ~~ aList and: [elements size > 32]])
            ifFalse: [^false].
        ^#(remove: remove:ifAbsent: removeAt: removeIndex: removeLink: indexOf: indexOf:startingAt:
            linkOf:ifAbsent: do:) allSatisfy: [:each |
                (aList class whichClassIncludesSelector: each)
                    == (aClass whichClassIncludesSelector: each)]
    ]

    BulkRemoval class >> from: aList [ ^self basicNew setList: aList ]

    setList: aList [ list := aList ]

    removeAll: anArray [
        "Stop before the first that is missing. Answer those that are left to remove one by one."
        | count |
        (self find: anArray) ifFalse: [^anArray].
        count := anArray size.
        [missing isEmpty] whileFalse: [
            missing remove: (anArray at: count) ifAbsent: [].
            count := count - 1].
        count < anArray size ifTrue: [self find: (anArray first: count)].
        list removeAtIndices: indices.
        ^anArray allButFirst: count
    ]

    removeAllFoundIn: anArray [
        "Answer those that are left to remove one by one."
        (self find: anArray) ifFalse: [^anArray].
        list removeAtIndices: indices.
        ^#()
    ]

    find: anArray [
        "Go no further into the list than is needed. Answer false if hashes cannot tell."
        | index |
        (anArray allSatisfy: [:each | RepeatedSearch canHash: each]) ifFalse: [^false].
        missing := Bag withAll: anArray.
        indices := OrderedCollection new.
        index := 0.
        list do: [:each |
            index := index + 1.
            missing isEmpty ifTrue: [^true].
            (RepeatedSearch canHash: each) ifFalse: [^false].
            (missing includes: each) ifTrue: [missing remove: each. indices addLast: index]].
        ^true
    ]
]
