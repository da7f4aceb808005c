Boolean extend [
    threeWayCompareTo: other [
        "(#(1 2 3) sorted: #odd ascending) >>> #(2 1 3)"
        ^self asBit threeWayCompareTo: other asBit
    ]
]
