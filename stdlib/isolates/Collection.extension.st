Collection extend [
    "On every core. The block gets copies of the elements and of the variables that it reads"

    parallelCollect: aBlock [
        "((1 to: 4) parallelCollect: [:each | each squared]) >>> #(1 4 9 16)"
        <hidden>
        ^self enumerate: #collect: inParallel: aBlock
    ]

    parallelSelect: aBlock [
        "The answer has the elements themselves, not copies.

         (#(1 2 3 4) parallelSelect: [:each | each even]) >>> #(2 4)"
        <hidden>
        ^self enumerate: #select: inParallel: aBlock
    ]

    parallelReject: aBlock [
        <hidden>
        ^self enumerate: #reject: inParallel: aBlock
    ]

    parallelDo: aBlock [
        "This is for effects outside the heap, such as on files."
        <hidden>
        ParallelWork collect: [:each | aBlock value: each. nil] from: self asArray
    ]

    "Private"

    enumerate: selector inParallel: aBlock [
        "A first pass learns in which order that selector takes the elements."
        <hidden>
        | snapshot elements answers |
        snapshot := self copy.
        elements := WriteStream on: (Array new: self size).
        snapshot perform: selector with: [:each |
            elements nextPut: each.
            selector == #collect: ifTrue: [each] ifFalse: [selector == #reject:]].
        answers := ReadStream on: (ParallelWork collect: aBlock from: elements contents).
        ^snapshot perform: selector with: [:each | answers next]
    ]
]
