Object subclass: RxStepPiece [
    "A part of a pattern, which makes its RxSteps once it is told what follows it. `size` counts those.
     It is infinite where steps and re2 might disagree: for a set that re2 will not tell of, and for
     a repetition of what can be empty."
    | maker size canBeEmpty members |
    RxStepPiece class >> size: count canBeEmpty: aBoolean maker: aBlock [
        ^self basicNew setSize: count canBeEmpty: aBoolean maker: aBlock
    ]

    RxStepPiece class >> oneOfMembers: members [
        ^(self size: (members ifNil: [Float infinity] ifNotNil: [1]) canBeEmpty: false maker: [:next |
            RxCharacterStep new members: members least: 1 most: 1; next: next]) members: members
    ]

    size [ ^size ]
    canBeEmpty [ ^canBeEmpty ]
    canRepeat [ ^true ]
    before: next [ ^maker value: next ]

    inGroupOpenedBy: aString [ ^self ]

    asGroup: number [
        ^RxStepPiece size: size + 2 canBeEmpty: canBeEmpty maker: [:next |
            RxMarkStep new index: 2 * number + 1; next: (self before: (RxMarkStep new index: 2 * number + 2; next: next))]
    ]

    repeatedBy: operator atLeast: least atMost: most [
        | isLazy |
        isLazy := operator size > 1 and: [operator last = $?].
        members ifNotNil: [
            ^RxStepPiece size: 1 canBeEmpty: least = 0 maker: [:next |
                (isLazy ifTrue: [RxLazyRunStep] ifFalse: [RxRunStep]) new
                    members: members least: least most: (most ifNil: [1 << 48]); next: next]].
        ^RxStepPiece
            size: (canBeEmpty ifTrue: [Float infinity] ifFalse: [size + 1 * ((most ifNil: [least]) + 1)])
            canBeEmpty: least = 0
            maker: [:next |
                (1 to: least)
                    inject: (self optionalRounds: (most ifNotNil: [most - least]) isLazy: isLazy before: next)
                    into: [:rest :each | self before: rest]]
    ]

    "Private"

    setSize: count canBeEmpty: aBoolean maker: aBlock [
        size := count.
        canBeEmpty := aBoolean.
        maker := aBlock
    ]

    members: aByteArray [ members := aByteArray ]

    optionalRounds: countOrNil isLazy: isLazy before: next [
        | choice round |
        countOrNil = 0 ifTrue: [^next].
        choice := RxChoiceStep new.
        round := self before: (countOrNil
            ifNil: [choice]
            ifNotNil: [self optionalRounds: countOrNil - 1 isLazy: isLazy before: next]).
        ^isLazy ifTrue: [choice preferred: next next: round] ifFalse: [choice preferred: round next: next]
    ]
]
