"A subclass with only the essential methods gets the whole protocol."

Collection subclass: Pile [
    | items |
    initialize [ items := OrderedCollection new ]
    do: aBlock [ items do: aBlock ]
    add: anObject [ ^items add: anObject ]
]

SequenceableCollection subclass: Squares [
    size [ ^4 ]
    at: index [ ^index * index ]
]

Dictionary subclass: Zeros [
    at: key ifAbsent: aBlock [ ^super at: key ifAbsent: [0] ]
]

Set subclass: LastDigits [
    "Searches linearly, as a set written for Pharo may."
    scanFor: number [
        | index |
        index := 1.
        [(array at: index) isNil or: [(array at: index) \\ 10 = (number \\ 10)]]
            whileFalse: [index := index \\ array size + 1].
        ^index
    ]
]

pile := Pile withAll: #(3 1 2).
(pile reject: #even thenCollect: #negated) printNl.  "=> a Pile(-3 -1)"
{pile size. pile max. pile average. pile sorted. pile includes: 2} printNl.  "=> #(3 3 2 #(1 2 3) true)"
((pile groupedBy: #odd) at: true) printNl.  "=> a Pile(3 1)"

Squares new printNl.  "=> a Squares(1 4 9 16)"
(Squares new select: #even) printNl.  "=> #(4 16)"
(Squares new reversed , Squares new allButFirst) printNl.  "=> #(16 9 4 1 4 9 16)"
(Squares new + 1) printNl.  "=> #(2 5 10 17)"

(Zeros new at: #missing) printNl.  "=> 0"

digits := LastDigits withAll: #(1 11 2 3).
digits remove: 21.
{digits size. digits includes: 13} printNl.  "=> #(2 true)"
