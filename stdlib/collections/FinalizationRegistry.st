Object subclass: FinalizationRegistry [
    "Sends finalize to an object's finalizer, once, after a full collection has found that nothing
     else refers to the object. The finalizer may be the object itself. Entries are removed by
     another process, so whatever changes them is atomic."
    | entries errorHandler |
    Default := nil.

    FinalizationRegistry class >> default [
        <atomic>
        ^Default ifNil: [Default := self new]
    ]

    initialize [ entries := IdentitySet new ]

    errorHandler: aHandler [
        "The handler is sent handleError: with each Error that a finalizer signals."
        errorHandler := aHandler
    ]

    "Registering"

    add: anObject [ ^self add: anObject finalizer: anObject ]
    add: anObject executor: finalizer [ ^self add: anObject finalizer: finalizer ]

    add: anObject finalizer: finalizer [
        <atomic>
        entries add: ((FinalizationRegistryEntry key: anObject value: finalizer) registry: self).
        ^anObject
    ]

    remove: anObject [ ^self remove: anObject ifAbsent: [NotFound signalFor: anObject in: self] ]

    remove: anObject ifAbsent: aBlock [
        ((self entries select: [:each | each key == anObject]) ifEmpty: [^aBlock value])
            do: [:each | self forget: each].
        ^anObject
    ]

    removeAll [ entries := IdentitySet new ]

    "Accessing"

    size [ ^entries size ]
    isEmpty [ ^entries isEmpty ]
    keys [ ^self entries collect: [:each | each key] ]
    includes: anObject [ ^self keys identityIncludes: anObject ]
    do: aBlock [ self keys do: aBlock ]

    "Private"

    entries [ ^entries asOrderedCollection asArray ]

    forget: anEntry [
        "Answer whether the entry was still registered."
        <atomic>
        ^(entries remove: anEntry ifAbsent: [nil]) ~~ nil
    ]

    finalizeEntry: anEntry [
        (self forget: anEntry) ifFalse: [^self].
        [anEntry value finalize]
            on: Error
            do: [:error |
                errorHandler ifNil: [error pass] ifNotNil: [errorHandler handleError: error]]
    ]
]
