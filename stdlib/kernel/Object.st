ProtoObject subclass: Object [
    "The superclass of nearly everything: what any object can do. Its printing, copying, testing,
     error, reflection and dependency protocols each have a file of their own.

     Object new printString >>> 'an Object'"

    DependentsFields := nil.

    "Comparing"

    = anObject [
        "Objects are equal only to themselves, unless a subclass overrides both this and hash."
        ^self == anObject
    ]

    ~= anObject [ ^(self = anObject) == false ]

    hash [
        <primitive: 'identityHash'>
        ^self primitiveFailed
    ]

    literalEqual: anObject [
        "Answer whether one literal could stand for both.

         (1 literalEqual: 1.0) >>> false"
        ^self class == anObject class and: [self = anObject]
    ]

    "Indexing"

    at: index [
        <primitive: 'basicAt'>
        ^self errorReadingAt: index
    ]

    at: index put: value [
        "Answer value."
        <primitive: 'basicAtPut'>
        ^self errorWritingAt: index put: value
    ]

    size [
        <primitive: 'basicSize'>
        ^self errorNotIndexable
    ]

    basicAt: index [
        "As at:, but never overridden."
        <primitive: 'basicAt'>
        ^self errorReadingAt: index
    ]

    basicAt: index put: value [
        <primitive: 'basicAtPut'>
        ^self errorWritingAt: index put: value
    ]

    basicSize [
        "Answer the number of indexed elements, which is 0 if the class has none."
        <primitive: 'basicSize'>
        ^0
    ]

    "Evaluating"

    yourself [
        "Answer the receiver, to end a cascade."
        ^self
    ]

    value [
        "Answer the receiver, so that any object can stand in for a block that answers it."
        ^self
    ]

    in: aBlock [
        "(3 in: [:n | n * n]) >>> 9"
        ^aBlock value: self
    ]

    caseOf: associations [
        ^self caseOf: associations otherwise: [self caseError]
    ]

    caseOf: associations otherwise: aBlock [
        "Evaluate the value of the first association whose key evaluates to the receiver.

         (2 caseOf: {[1] -> [#one]. [2] -> [#two]} otherwise: [#many]) >>> #two"
        associations associationsDo: [:case | case key value = self ifTrue: [^case value value]].
        ^aBlock cull: self
    ]

    "Converting"

    -> anObject [
        "(#a -> 1) key >>> #a"
        ^Association key: self value: anObject
    ]

    as: aClass [
        "Answer an instance of aClass with the receiver's contents.

         (#(1 1 2) as: Set) size >>> 2"
        ^aClass newFrom: self
    ]

    species [
        "Answer the class to use for an object like the receiver."
        <primitive: 'classOf'>
        ^self primitiveFailed
    ]

    "Protecting from change"

    isReadOnlyObject [
        "#(1 2) isReadOnlyObject >>> true"
        <primitive: 'objectIsReadOnly'>
        ^self primitiveFailed
    ]

    setIsReadOnlyObject: aBoolean [
        "Answer whether the receiver was read-only before."
        <primitive: 'objectSetReadOnly'>
        (aBoolean == true or: [aBoolean == false]) ifFalse: [^aBoolean mustBeBoolean].
        aBoolean ifTrue: [^false].
        ^self error: self briefDescription , ' can never be made writable'
    ]

    beReadOnlyObject [
        "From now on, a store into the receiver signals ModificationForbidden."
        ^self setIsReadOnlyObject: true
    ]

    beWritableObject [ ^self setIsReadOnlyObject: false ]

    "Finalization"

    finalize [
        "Release what the receiver holds outside the heap. A finalization registry sends this."
    ]
]
