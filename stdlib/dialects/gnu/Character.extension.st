Character extend [
    Character class >> nl [ ^self lf ]
]
