"Polymorphic sends: evaluates a tree that has four classes of node."

Object subclass: Constant [
    | number |
    Constant class >> of: aNumber [ ^self new number: aNumber ]
    number: aNumber [ number := aNumber ]
    valueAt: x [ ^number ]
]

Object subclass: Unknown [
    valueAt: x [ ^x ]
]

Object subclass: Operation [
    | left right |
    Operation class >> of: aNode and: anotherNode [ ^self new left: aNode right: anotherNode ]
    left: aNode right: anotherNode [ left := aNode. right := anotherNode ]
]

Operation subclass: Sum [
    valueAt: x [ ^(left valueAt: x) + (right valueAt: x) ]
]

Operation subclass: Product [
    valueAt: x [ ^(left valueAt: x) * (right valueAt: x) ]
]

Object subclass: Expressions [
    treeOfDepth: depth [
        depth = 0 ifTrue: [^Product of: (Constant of: 3) and: Unknown new].
        ^Sum of: (self treeOfDepth: depth - 1) and: (self treeOfDepth: depth - 1)
    ]

    run [
        | tree total |
        tree := self treeOfDepth: 8.
        total := 0.
        1 to: 15000 do: [:x | total := total + (tree valueAt: x)].
        ^total
    ]
]

Expressions new run = (256 * 3 * 15000 * 15001 / 2) ifFalse: [Error signal: 'wrong result'].
