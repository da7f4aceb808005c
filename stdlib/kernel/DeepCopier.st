Object subclass: DeepCopier [
    "Copies a graph of objects, each of them once, for Object>>veryDeepCopy. It keeps a work list
     and does not recurse, so a long chain is no trouble."
    | copies unfinished |

    initialize [
        copies := IdentityDictionary new.
        unfinished := OrderedCollection new
    ]

    copyOf: anObject [
        | root |
        root := self standInFor: anObject.
        [unfinished isEmpty] whileFalse: [
            unfinished removeLast replacePartsUsing: [:part | self standInFor: part]].
        self rehashCopies.
        ^root
    ]

    "Private"

    standInFor: anObject [
        ^copies at: anObject ifAbsent: [
            | copy |
            copy := anObject clone.
            copy == anObject ifFalse: [unfinished add: (copies at: anObject put: copy)].
            copy]
    ]

    rehashCopies [
        "A copied key has an identity hash of its own, and so belongs in another place."
        copies valuesDo: [:copy | (copy isKindOf: HashedCollection) ifTrue: [copy rehash]]
    ]
]
