ProcessSpecificVariable subclass: DynamicVariable [
    "A variable whose value lasts as long as a block runs.

     (DynamicVariable new in: [:it | {it value: 3 during: [it value]. it value}]) >>> #(3 nil)"

    DynamicVariable class >> value: anObject during: aBlock [
        ^self soleInstance value: anObject during: aBlock
    ]

    value: anObject during: aBlock [
        | process before |
        process := Processor activeProcess.
        before := self valueOrNil.
        ^[process localAt: self put: anObject. aBlock value] ensure: [
            before ifNil: [process removeLocal: self] ifNotNil: [process localAt: self put: before]]
    ]
]
