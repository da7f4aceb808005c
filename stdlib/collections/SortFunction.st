Object subclass: SortFunction [
    "An order that can be reversed and chained, and used wherever a sort block can.

     (#('bb' 'c' 'a') sorted: #size descending , #yourself ascending) >>> #('bb' 'a' 'c')"

    SortFunction class >> default [ ^DefaultSortFunction new ]

    collate: a with: b [
        "Answer -1 if a comes first, 1 if b does, and 0 if they rank the same."
        ^self subclassResponsibility
    ]

    value: a value: b [ ^(self collate: a with: b) <= 0 ]
    numArgs [ ^2 ]
    asSortFunction [ ^self ]
    , next [ ^ChainedSortFunction startWith: self then: next asSortFunction ]
    reversed [ ^ReverseSortFunction on: self ]
    undefinedFirst [ ^(UndefinedSortFunction on: self) rankOfNil: -1 ]
    undefinedLast [ ^(UndefinedSortFunction on: self) rankOfNil: 1 ]

    = other [ ^self class == other class and: [(1 to: self class instSize) allSatisfy: [:each | (self instVarAt: each) = (other instVarAt: each)]] ]
    hash [ ^self class hash ]
]
