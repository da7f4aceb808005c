Object subclass: SpellingCorrector [
    "Finds the name that a misspelt one was meant to be. The distance between two names counts the
     letters inserted, dropped, changed or swapped with a neighbour, and takes no notice of case.

     ((SpellingCorrector for: 'szie') nearestOf: #(#sign #size)) >>> #size
     ((SpellingCorrector for: 'foo') nearestOf: #(#floor #do:)) >>> nil"
    | word older previous current |

    SpellingCorrector class >> for: aString [ ^self new setWord: aString ]

    nearestOf: names [
        "Answer nil if none is near enough to be a likely slip. Ties go by the alphabet."
        | best limit |
        limit := word size // 4 min: 3.
        names do: [:name |
            | distance |
            (name size - word size) abs <= limit ifTrue: [
                distance := self distanceTo: name.
                (distance < limit or: [distance = limit and: [best isNil or: [name < best]]])
                    ifTrue: [
                        best := name.
                        limit := distance]]].
        ^best
    ]

    distanceTo: name [
        "((SpellingCorrector for: 'kitten') distanceTo: 'sitting') >>> 3"
        1 to: current size do: [:column | current at: column put: column - 1].
        1 to: name size do: [:row |
            self advanceRows.
            self fillRow: row of: name].
        ^current last
    ]

    "Private"

    setWord: aString [
        word := aString asString asLowercase.
        older := Array new: word size + 1.
        previous := older copy.
        current := older copy
    ]

    advanceRows [
        "Only the last three rows of the table of distances matter, so they are reused."
        | spare |
        spare := older.
        older := previous.
        previous := current.
        current := spare
    ]

    fillRow: row of: name [
        | letter before cost |
        letter := (name at: row) asLowercase.
        before := row > 1 ifTrue: [(name at: row - 1) asLowercase].
        current at: 1 put: row.
        1 to: word size do: [:column |
            cost := (previous at: column) + ((word at: column) == letter ifTrue: [0] ifFalse: [1]).
            cost := cost min: ((previous at: column + 1) min: (current at: column)) + 1.
            (column > 1 and: [(word at: column) == before and: [(word at: column - 1) == letter]])
                ifTrue: [cost := cost min: (older at: column - 1) + 1].
            current at: column + 1 put: cost]
    ]
]
