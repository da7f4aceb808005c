Object subclass: VariableScope [
    "A view, with the protocol of a Dictionary, of variables that live in the VM. A subclass
     supplies keys, includesKey:, valueAt:, at:put: and unbind:."

    "Accessing"

    keys [ ^self subclassResponsibility ]

    includesKey: name [ ^self subclassResponsibility ]

    at: name [ ^self at: name ifAbsent: [KeyNotFound signalFor: name] ]

    at: name ifAbsent: aBlock [
        ^(self includesKey: name) ifTrue: [self valueAt: name asSymbol] ifFalse: [aBlock value]
    ]

    at: name ifAbsentPut: aBlock [ ^self at: name ifAbsent: [self at: name put: aBlock value] ]

    at: name ifPresent: aBlock [ ^self at: name ifPresent: aBlock ifAbsent: [nil] ]

    at: name ifPresent: presentBlock ifAbsent: absentBlock [
        ^presentBlock cull: (self at: name ifAbsent: [^absentBlock value])
    ]

    removeKey: name [ ^self removeKey: name ifAbsent: [KeyNotFound signalFor: name] ]

    removeKey: name ifAbsent: aBlock [
        | value |
        value := self at: name ifAbsent: [^aBlock value].
        self unbind: name asSymbol.
        ^value
    ]

    keyAtValue: anObject [ ^self keyAtValue: anObject ifAbsent: [nil] ]

    keyAtValue: anObject ifAbsent: aBlock [
        ^self keys detect: [:each | (self at: each) == anObject] ifNone: aBlock
    ]

    size [ ^self keys size ]

    isEmpty [ ^self size = 0 ]

    values [ ^self keys collect: [:each | self at: each] ]

    associations [ ^self keys collect: [:each | each -> (self at: each)] ]

    asDictionary [ ^self associations asDictionary ]

    "Enumerating"

    do: aBlock [ self values do: aBlock ]

    keysDo: aBlock [ self keys do: aBlock ]

    valuesDo: aBlock [ self do: aBlock ]

    associationsDo: aBlock [ self associations do: aBlock ]

    keysAndValuesDo: aBlock [ self keysDo: [:each | aBlock value: each value: (self at: each)] ]

    select: aBlock [ ^self asDictionary select: aBlock ]
]
