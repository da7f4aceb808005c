SortFunction subclass: CollatorBlockFunction [
    "The order given by a block of two arguments that answers -1, 0 or 1.

     (#(1 3 2) sorted: [:a :b | (b - a) sign] ascending) >>> #(3 2 1)"
    | collatorBlock |

    CollatorBlockFunction class >> usingBlock: aBlock [ ^self new collatorBlock: aBlock ]

    collatorBlock: aBlock [ collatorBlock := aBlock ]
    collate: a with: b [ ^collatorBlock value: a value: b ]
]
