Timespan extend [
    includesAnyOf: aCollection [ ^aCollection anySatisfy: [:each | self includes: each] ]

    do: aBlock with: first [ self do: aBlock with: first when: [:each | true] ]

    do: aBlock with: first when: condition [
        | each |
        each := first.
        [each start <= self end] whileTrue: [
            (condition value: each) ifTrue: [aBlock value: each].
            each := each next]
    ]
]
