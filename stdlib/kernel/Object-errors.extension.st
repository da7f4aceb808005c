Object extend [
    "Signalling errors"

    error: aString [
        <hidden>
        ^Error new signal: aString
    ]

    error [
        <hidden>
        ^self error: 'Error!'
    ]

    notify: aString [
        <hidden>
        ^Warning signal: aString
    ]

    assert: aBlock [
        "Signal AssertionFailure unless aBlock, which may be a Boolean, is true."
        <hidden>
        self assert: aBlock description: 'Assertion failed'
    ]

    assert: aBlock description: aStringOrBlock [
        <hidden>
        aBlock value ifFalse: [AssertionFailure signal: aStringOrBlock value]
    ]

    caseError [
        <hidden>
        ^self error: 'Case not found (' , self briefDescription , '), and no otherwise clause'
    ]

    "Marking methods"

    subclassResponsibility [
        <hidden>
        ^SubclassResponsibility signalForCallerIn: self
    ]

    explicitRequirement [
        "The body of a trait's method that the class which uses the trait must supply."
        <hidden>
        ^SubclassResponsibility signalForCallerIn: self
    ]

    requirement [
        <hidden>
        ^SubclassResponsibility signalForCallerIn: self
    ]

    shouldNotImplement [
        <hidden>
        ^ShouldNotImplement signalForCallerIn: self
    ]

    shouldBeImplemented [
        <hidden>
        ^ShouldBeImplemented signalForCallerIn: self
    ]

    notYetImplemented [
        <hidden>
        ^NotYetImplemented signalForCallerIn: self
    ]

    primitiveFailed [
        <hidden>
        ^PrimitiveFailed signalForCallerIn: self
    ]

    primitiveFailed: aSelector [
        <hidden>
        ^PrimitiveFailed signalFor: aSelector in: self class
    ]

    deprecated: explanation [
        <hidden>
        Deprecation signal: explanation
    ]

    deprecated: explanation on: date in: version [
        <hidden>
        self deprecated: explanation
    ]

    deprecated: explanation transformWith: rule [
        "The rule is for a tool that rewrites the caller. Source files are never changed here."
        <hidden>
        self deprecated: explanation
    ]

    deprecated: explanation transformWith: rule when: condition [
        <hidden>
        self deprecated: explanation
    ]

    deprecated: explanation on: date in: version transformWith: rule [
        <hidden>
        self deprecated: explanation
    ]

    "Halting"

    halt [
        <hidden>
        Halt now
    ]

    halt: aString [
        <hidden>
        Halt now: aString
    ]

    haltIf: condition [
        <hidden>
        (condition isBlock ifTrue: [condition cull: self] ifFalse: [condition]) ifTrue: [Halt now]
    ]

    haltIfNil [ ]

    "Indexing errors"

    errorSubscriptBounds: index [
        <hidden>
        ^SubscriptOutOfBounds signalFor: index lowerBound: 1 upperBound: self size in: self
    ]

    errorImproperStore [
        <hidden>
        ^self error: 'Improper store into indexable object'
    ]

    errorNonIntegerIndex [
        <hidden>
        ^self error: 'only integers should be used as indices'
    ]

    errorNotIndexable [
        <hidden>
        ^self error: 'Instances of ' , self class name , ' are not indexable'
    ]

    modificationForbiddenFor: selector index: index value: value [
        <hidden>
        ^(ModificationForbidden for: self at: index with: value retrySelector: selector) signal
    ]

    "Private"

    errorReadingAt: index [
        <hidden>
        self class isVariable ifFalse: [^self errorNotIndexable].
        index isInteger ifFalse: [^self errorNonIntegerIndex].
        ^SubscriptOutOfBounds signalFor: index lowerBound: 1 upperBound: self basicSize in: self
    ]

    errorWritingAt: index put: value [
        <hidden>
        (index isInteger and: [index between: 1 and: self basicSize])
            ifFalse: [^self errorReadingAt: index].
        (self isReadOnlyObject or: [self isInteger])
            ifTrue: [^self modificationForbiddenFor: #basicAt:put: index: index value: value].
        ^self error: 'Improper store: ' , self class nameWithArticle , ' cannot hold '
            , value briefDescription
    ]
]
