Object extend [
    inheritedConstant: name ifAbsent: aBlock [
        "The library's classes name no pools, but in Pharo those for time have this one."
        <hidden>
        | class |
        class := self isBehavior ifTrue: [self] ifFalse: [self class].
        ^(class withAllSuperclasses anySatisfy: [:each |
            ({Duration. Time. DateAndTime. Timespan} includes: each) or: [each instanceSide sharedPoolNames includes: #ChronologyConstants]])
                ifTrue: [ChronologyConstants at: name ifAbsent: aBlock]
                ifFalse: [aBlock value]
    ]
]
