OrderedDictionary extend [
    identityIndexOfKey: key [ ^self identityIndexOfKey: key ifAbsent: [0] ]
    identityIndexOfKey: key ifAbsent: aBlock [ ^self keys identityIndexOf: key ifAbsent: aBlock ]

    "Pharo's has the variables `dictionary` and `orderedKeys`, which its subclasses read and assign."

    undefinedVariableRead: name [
        <hidden>
        name == #dictionary ifTrue: [^InheritedView of: self as: OrderedDictionary].
        ^name == #orderedKeys ifTrue: [self order collect: [:each | each key] as: Array] ifFalse: [super undefinedVariableRead: name]
    ]

    undefinedVariableWrite: name value: anObject [
        <hidden>
        name == #dictionary ifTrue: [^self holdOnly: (anObject associations collect: [:each | each key -> each value])].
        name == #orderedKeys ifFalse: [^super undefinedVariableWrite: name value: anObject].
        self holdOnly: (((anObject asArray collect: [:each | array at: (self scanFor: each)]) copyWithout: nil) , self order asArray)
    ]

    holdOnly: associations [
        self emptyFor: associations size.
        associations do: [:each | | index |
            index := self scanFor: each key.
            (array at: index) ifNil: [self atNewIndex: index put: each]]
    ]
]
