Object subclass: FilledSlots [
    "Finds the slots of an array that are not nil, in order, without visiting long runs of nil.
     `groups` has true for each sixteen slots that may hold something, and nil for the others. So it
     is such an array itself, and `coarser` does the same for it.

     Whoever changes a slot must say so, and may do that while another process runs `survey`.
     Only the collector need not, when it empties a weak slot."
    | slots groups coarser isComplete |

    FilledSlots class >> on: anArray [ ^self basicNew setSlots: anArray ]

    setSlots: anArray [
        slots := anArray.
        groups := Array new: slots size + 15 // 16.
        groups size > 16 ifTrue: [coarser := FilledSlots on: groups].
        isComplete := false
    ]

    survey [
        1 to: groups size do: [:group | (self isEmptyGroup: group) ifFalse: [self mark: group]].
        isComplete := true
    ]

    slots [ ^slots ]
    isComplete [ ^isComplete ]
    isRebuild [ ^false ]

    "Following changes"

    filled: index [ self mark: index + 15 // 16 ]

    emptying: index [ ]

    emptied: index [
        | group |
        group := index + 15 // 16.
        (self isEmptyGroup: group) ifFalse: [^self].
        groups at: group put: nil.
        coarser ifNotNil: [coarser emptied: group]
    ]

    "Enumerating"

    do: aBlock [
        self indicesDo: [:index | | each |
            (each := slots at: index) == nil ifFalse: [aBlock value: each]]
    ]

    indicesDo: aBlock [
        self groupsDo: [:group | | isEmpty |
            isEmpty := true.
            group * 16 - 15 to: (group * 16 min: slots size) do: [:index |
                (slots at: index) == nil ifFalse: [
                    isEmpty := false.
                    aBlock value: index]].
            isEmpty ifTrue: [self forgetIfEmpty: group]]
    ]

    "Private"

    groupsDo: aBlock [
        coarser ifNotNil: [^coarser indicesDo: aBlock].
        1 to: groups size do: [:group | (groups at: group) == nil ifFalse: [aBlock value: group]]
    ]

    forgetIfEmpty: group [
        <atomic>
        self emptied: group * 16
    ]

    mark: group [
        groups at: group put: true.
        coarser ifNotNil: [coarser filled: group]
    ]

    isEmptyGroup: group [
        (group * 16 min: slots size) to: group * 16 - 15 by: -1 do: [:index |
            (slots at: index) == nil ifFalse: [^false]].
        ^true
    ]
]
