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

    + aMatrix [
        "Answer a matrix with the cases of both."
        ^self class new addCases: self expandMatrix , aMatrix expandMatrix
    ]

    * aMatrix [
        "Answer a matrix that joins each case of the receiver to each of aMatrix."
        ^self class new addCases: (self cross: self expandMatrix with: aMatrix expandMatrix)
    ]

    expandMatrix [
        | combinations |
        (options isEmpty and: [cases notEmpty]) ifTrue: [^cases asArray].
        combinations := options inject: #(#()) into: [:sofar :choices |
            self cross: sofar with: (choices collect: [:each | {each}])].
        ^cases asArray , combinations
    ]

    "Private"

    addCases: aCollection [ aCollection do: [:each | self addCase: each] ]

    cross: some with: others [
        ^some flatCollect: [:left | others collect: [:right | left , right]] as: Array
    ]
]
