Collection subclass: Array2D [
    "A table of fixed size, indexed by row and then column. It enumerates row by row.

     ((Array2D rows: 2 columns: 3 tabulate: [:row :column | row * column]) atRow: 2) >>> #(2 4 6)"
    | numberOfRows numberOfColumns contents |

    Array2D class >> new [ ^self new: 0 ]
    Array2D class >> new: size [ ^self rows: size columns: size ]
    Array2D class >> new: size element: value [ ^self rows: size columns: size element: value ]
    Array2D class >> new: size tabulate: aBlock [ ^self rows: size columns: size tabulate: aBlock ]
    Array2D class >> extent: aPoint [ ^self rows: aPoint y columns: aPoint x ]
    Array2D class >> zeros: size [ ^self new: size element: 0 ]
    Array2D class >> ones: size [ ^self new: size element: 1 ]
    Array2D class >> identity: size [ ^self diagonal: (Array new: size withAll: 1) ]

    Array2D class >> row: values [
        ^self rows: 1 columns: values size contents: (Array withAll: values)
    ]

    Array2D class >> column: values [ ^(self row: values) transposed ]

    Array2D class >> rowVector: values [ ^self row: values ]
    Array2D class >> columnVector: values [ ^self column: values ]

    Array2D class >> diagonal: values [
        ^self new: values size tabulate: [:row :column |
            row = column ifTrue: [values at: row] ifFalse: [0]]
    ]

    Array2D class >> rows: rows columns: columns [ ^self rows: rows columns: columns element: nil ]

    Array2D class >> rows: rows columns: columns element: value [
        ^self rows: rows columns: columns contents: (Array new: rows * columns withAll: value)
    ]

    Array2D class >> rows: rows columns: columns tabulate: aBlock [
        | table |
        table := self rows: rows columns: columns.
        ^table indicesDo: [:row :column |
            table at: row at: column put: (aBlock value: row value: column)]
    ]

    Array2D class >> rows: rows columns: columns contents: elements [
        ^self basicNew rows: rows columns: columns contents: elements
    ]

    rows: rows columns: columns contents: elements [
        (rows >= 0 and: [rows * columns = elements size]) ifFalse: [^self errorSizeMismatch].
        numberOfRows := rows.
        numberOfColumns := columns.
        contents := elements
    ]

    "Accessing"

    numberOfRows [ ^numberOfRows ]
    numberOfColumns [ ^numberOfColumns ]
    rowCount [ ^numberOfRows ]
    columnCount [ ^numberOfColumns ]
    extent [ ^numberOfColumns @ numberOfRows ]
    size [ ^contents size ]
    contents [ ^contents ]
    at: row at: column [ ^contents at: (self indexForRow: row andColumn: column) ]
    atAllPut: anObject [ contents atAllPut: anObject ]
    replaceAll: old with: new [ contents replaceAll: old with: new ]

    at: row at: column put: anObject [
        ^contents at: (self indexForRow: row andColumn: column) put: anObject
    ]

    at: row at: column incrementBy: amount [
        ^contents at: (self indexForRow: row andColumn: column) incrementBy: amount
    ]

    at: row at: column ifInvalid: anObject [
        ((row between: 1 and: numberOfRows) and: [column between: 1 and: numberOfColumns])
            ifFalse: [^anObject].
        ^self at: row at: column
    ]

    swap: row at: column with: otherRow at: otherColumn [
        contents
            swap: (self indexForRow: row andColumn: column)
            with: (self indexForRow: otherRow andColumn: otherColumn)
    ]

    indexOf: anObject [
        "Answer row @ column, or 0 @ 0."
        self withIndicesDo: [:each :row :column | each = anObject ifTrue: [^row @ column]].
        ^0 @ 0
    ]

    indexForRow: row andColumn: column [
        (row < 1 or: [row > numberOfRows]) ifTrue: [^self errorSubscriptBounds: row].
        (column < 1 or: [column > numberOfColumns]) ifTrue: [^self errorSubscriptBounds: column].
        ^row - 1 * numberOfColumns + column
    ]

    "Rows and columns"

    atRow: row [ ^(1 to: numberOfColumns) collect: [:column | self at: row at: column] ]
    atColumn: column [ ^(1 to: numberOfRows) collect: [:row | self at: row at: column] ]
    diagonal [ ^(1 to: (numberOfRows min: numberOfColumns)) collect: [:i | self at: i at: i] ]

    atRow: row put: values [
        (1 to: numberOfColumns) with: values do: [:column :each |
            self at: row at: column put: each].
        ^values
    ]

    atColumn: column put: values [
        (1 to: numberOfRows) with: values do: [:row :each | self at: row at: column put: each].
        ^values
    ]

    swapRow: one withRow: other [
        1 to: numberOfColumns do: [:column | self swap: one at: column with: other at: column]
    ]

    swapColumn: one withColumn: other [
        1 to: numberOfRows do: [:row | self swap: row at: one with: row at: other]
    ]

    atRows: top to: bottom columns: left to: right [
        ^self class rows: bottom - top + 1 columns: right - left + 1 tabulate: [:row :column |
            self at: top + row - 1 at: left + column - 1]
    ]

    atRows: top to: bottom columns: left to: right ifInvalid: filler [
        ^self class rows: bottom - top + 1 columns: right - left + 1 tabulate: [:row :column |
            self at: top + row - 1 at: left + column - 1 ifInvalid: filler]
    ]

    atRows: top to: bottom columns: left to: right put: table [
        (bottom - top + 1 = table numberOfRows and: [right - left + 1 = table numberOfColumns])
            ifFalse: [^self errorSizeMismatch].
        table withIndicesDo: [:each :row :column |
            self at: top + row - 1 at: left + column - 1 put: each].
        ^table
    ]

    , other [
        "Join side by side."
        ^(self transposed ,, other transposed) transposed
    ]

    ,, other [
        "Join one above the other."
        numberOfColumns = other numberOfColumns ifFalse: [^self errorSizeMismatch].
        ^self class
            rows: numberOfRows + other numberOfRows
            columns: numberOfColumns
            contents: contents , other contents
    ]

    transposed [
        ^self class rows: numberOfColumns columns: numberOfRows tabulate: [:row :column |
            self at: column at: row]
    ]

    "Enumerating"

    do: aBlock [ contents do: aBlock ]
    collect: aBlock [ ^self withContents: (contents collect: aBlock) ]
    select: aBlock [ ^self shouldNotImplement ]

    indicesDo: aBlock [
        1 to: numberOfRows do: [:row |
            1 to: numberOfColumns do: [:column | aBlock value: row value: column]]
    ]

    indicesCollect: aBlock [
        ^self class rows: numberOfRows columns: numberOfColumns tabulate: aBlock
    ]

    withIndicesDo: aBlock [
        self indicesDo: [:row :column |
            aBlock value: (self at: row at: column) value: row value: column]
    ]

    withIndicesCollect: aBlock [
        ^self indicesCollect: [:row :column |
            aBlock value: (self at: row at: column) value: row value: column]
    ]

    indicesInject: initial into: aBlock [
        ^self withIndicesInject: initial into: [:result :each :row :column |
            aBlock value: result value: row value: column]
    ]

    withIndicesInject: initial into: aBlock [
        | result |
        result := initial.
        self withIndicesDo: [:each :row :column |
            result := aBlock value: result value: each value: row value: column].
        ^result
    ]

    with: other do: aBlock [ self with: other collect: aBlock ]

    with: other collect: aBlock [
        self extent = other extent ifFalse: [^self errorSizeMismatch].
        ^self withContents: (contents with: other contents collect: aBlock)
    ]

    "Arithmetic"

    adaptToCollection: receiver andSend: selector [
        ^receiver with: self collect: [:left :right | left perform: selector with: right]
    ]

    +* other [
        "The matrix product, with a table or with a sequence taken as a column.

         (Array2D rows: 2 columns: 2 contents: #(1 2 3 4)) +* #(1 1) >>> #(3 7)"
        other isSequenceable ifTrue: [^(self +* (self class column: other)) contents].
        numberOfColumns = other numberOfRows ifFalse: [^self errorSizeMismatch].
        ^self class rows: numberOfRows columns: other numberOfColumns tabulate: [:row :column |
            (1 to: numberOfColumns) sum: [:i | (self at: row at: i) * (other at: i at: column)]]
    ]

    "Copying, comparing and printing"

    add: anObject [ ^self shouldNotImplement ]
    remove: anObject ifAbsent: aBlock [ ^self shouldNotImplement ]
    shuffled [ ^self withContents: contents shuffled ]
    postCopy [ contents := contents copy ]

    withContents: elements [
        ^self class rows: numberOfRows columns: numberOfColumns contents: elements
    ]

    = other [
        ^self class == other class
            and: [self extent = other extent and: [contents = other contents]]
    ]

    printOn: aStream [
        aStream nextPut: $(.
        (1 to: numberOfRows)
            do: [:row | (self atRow: row) printOn: aStream delimiter: ' ']
            separatedBy: [aStream space; cr].
        aStream nextPutAll: ' )'
    ]

    storeOn: aStream [
        aStream nextPut: $(; nextPutAll: self class name.
        aStream nextPutAll: ' rows: '; print: numberOfRows.
        aStream nextPutAll: ' columns: '; print: numberOfColumns; nextPutAll: ' contents: '.
        contents storeOn: aStream.
        aStream nextPutAll: ' copy)'
    ]
]
