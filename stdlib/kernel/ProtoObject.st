nil subclass: ProtoObject [
    "The root of every class, which understands only what the VM relies on. Subclass it for a proxy
     that catches nearly every message in doesNotUnderstand:, and subclass Object for all else."

    initialize [
        "Sent to each new instance."
    ]

    "Identity"

    == anObject [ ^self == anObject ]

    ~~ anObject [ ^self ~~ anObject ]

    class [
        <primitive: 'classOf'>
        ^PrimitiveFailed signalFor: #class
    ]

    identityHash [
        "Answer a SmallInteger that never changes, whatever happens to the receiver's contents."
        <primitive: 'identityHash'>
        ^PrimitiveFailed signalFor: #identityHash
    ]

    basicIdentityHash [
        <primitive: 'identityHash'>
        ^PrimitiveFailed signalFor: #basicIdentityHash
    ]

    becomeForward: anObject [
        "Make every reference to the receiver refer to anObject. If the receiver is old, this
         costs a pass over the whole heap."
        {self} elementsForwardIdentityTo: {anObject}
    ]

    become: anObject [
        "Swap every reference to the receiver with every reference to anObject."
        {self} elementsExchangeIdentityWith: {anObject}
    ]

    clone [
        "Answer a writable object with the same slots and elements. A number, a symbol, a block or
         a class answers itself."
        <primitive: 'shallowCopy'>
        ^Pieces copyOf: self
    ]

    "Testing for nil"

    isNil [ ^false ]

    notNil [ ^true ]

    ifNil: nilBlock [ ^self ]

    ifNotNil: aBlock [ ^aBlock cull: self ]

    ifNil: nilBlock ifNotNil: aBlock [ ^aBlock cull: self ]

    ifNotNil: aBlock ifNil: nilBlock [ ^aBlock cull: self ]

    "Sent by the VM"

    doesNotUnderstand: aMessage [
        "The receiver has no method for aMessage. What this answers is the value of the send."
        <hidden>
        ^(MessageNotUnderstood new message: aMessage; receiver: self) signal
    ]

    mustBeBoolean [
        "The receiver was the condition of a branch or a loop."
        <hidden>
        ^(NonBooleanReceiver new object: self) signal
    ]

    undefinedVariableRead: aSymbol [
        "A method of the receiver read a name that nothing defines. Answer the value to use."
        <hidden>
        ^(UndefinedVariable new name: aSymbol; receiver: self) signal
    ]

    undefinedVariableWrite: aSymbol value: anObject [
        <hidden>
        ^(UndefinedVariable new name: aSymbol; receiver: self; beAssignment) signal
    ]

    attemptToAssign: value withIndex: slotIndex [
        "A method assigned to an instance variable of the receiver, which is read-only."
        <hidden>
        ^(ModificationForbidden
            for: self at: slotIndex with: value retrySelector: #instVarAt:put:) signal
    ]

    "Annotating code"

    flag: aSymbol [
        "Do nothing. The send marks a place in the source, so that a search finds it."
    ]
]
