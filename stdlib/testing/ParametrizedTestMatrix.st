Object subclass: ParametrizedTestMatrix [
    "The cases that a ParametrizedTestCase runs with: those added whole, and every combination of
     the options. A case is a list of associations from a name to a value, or to a block for one.

     (ParametrizedTestMatrix new forSelector: #n addOptions: #(1 2); expandMatrix) size >>> 2"
    | cases options |

    initialize [
        cases := OrderedCollection new.
        options := OrderedCollection new
    ]

    addCase: associations [
        cases add: (associations isDictionary
            ifTrue: [associations associations]
            ifFalse: [associations asArray])
    ]

    forSelector: aSymbol addOptions: values [
        options add: (values asArray collect: [:each | aSymbol -> each])
    ]

    + aMatrix [ ^self class new addCases: self expandMatrix , aMatrix asTestMatrix expandMatrix ]

    * aMatrix [ ^self class new addCases: (self cross: self expandMatrix with: aMatrix asTestMatrix expandMatrix) ]

    expandMatrix [
        "Answer each case with each combination of the options."
        ^options
            inject: (cases isEmpty ifTrue: [#(#())] ifFalse: [cases asArray])
            into: [:sofar :choices | self cross: sofar with: (choices collect: [:each | {each}])]
    ]

    "Private"

    addCases: aCollection [ aCollection do: [:each | self addCase: each] ]

    cross: some with: others [
        ^some flatCollect: [:left | others collect: [:right | left , right]] as: Array
    ]

    asTestMatrix [ ^self ]
]
