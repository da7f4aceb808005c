ProcessSpecificVariable subclass: DynamicVariable [
    "A variable whose value lasts as long as a block runs.

     (DynamicVariable new in: [:it | {it value: 3 during: [it value]. it value}]) >>> #(3 nil)"

    DynamicVariable class >> value: anObject during: aBlock [
        ^self soleInstance value: anObject during: aBlock
    ]

    value: anObject during: aBlock [
        | before |
        before := self valueOrNil.
        ^[self store: anObject. aBlock value] ensure: [self store: before]
    ]
]
