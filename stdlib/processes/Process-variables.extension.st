Process extend [
    "Private"

    hasLocals [ ^locals notNil ]

    inheritAfreshFrom: parent [
        locals := nil.
        parent bequeathVariablesTo: self
    ]

    bequeathVariablesTo: child [
        locals ifNil: [^self].
        locals keysAndValuesDo: [:key :value |
            ((key isKindOf: ProcessSpecificVariable) and: [key isInheritable])
                ifTrue: [key installValue: value intoForked: child from: self]]
    ]
]
