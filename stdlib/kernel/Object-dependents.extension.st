Object extend [
    "Dependents"

    dependents [
        "Answer the objects that get update: when the receiver says that it has changed."
        ^(self myDependents ifNil: [^#()]) asArray reject: [:each | each isNil]
    ]

    addDependent: anObject [
        "Answer anObject. Being a dependent does not keep it alive."
        <atomic>
        (self dependents identityIncludes: anObject)
            ifFalse: [self myDependents: (WeakArray withAll: (self dependents copyWith: anObject))].
        ^anObject
    ]

    removeDependent: anObject [
        <atomic>
        | others |
        others := self dependents reject: [:each | each == anObject].
        self myDependents: (others isEmpty ifFalse: [WeakArray withAll: others]).
        ^anObject
    ]

    breakDependents [ self myDependents: nil ]

    release [
        "Drop the references that may keep other objects alive."
        self breakDependents
    ]

    changed [ self changed: self ]

    changed: aspect [ self dependents do: [:each | each update: aspect] ]

    changed: aspect with: anObject [
        self dependents do: [:each | each update: aspect with: anObject]
    ]

    update: aspect [
        "An object that the receiver depends on has changed."
    ]

    update: aspect with: anObject [ self update: aspect ]

    "Private"

    myDependents [
        "Every process shares the table."
        <atomic>
        ^DependentsFields ifNotNil: [:table | table at: self ifAbsent: [nil]]
    ]

    myDependents: anArrayOrNil [
        <atomic>
        DependentsFields ifNil: [DependentsFields := WeakIdentityKeyDictionary new].
        anArrayOrNil
            ifNil: [DependentsFields removeKey: self ifAbsent: [nil]]
            ifNotNil: [DependentsFields at: self put: anArrayOrNil]
    ]
]
