Stream subclass: PositionableStream [
    "A stream over an indexed collection. The position counts the elements already passed, and the
     read limit is the index of the last one that may be read.

     ('abc' readStream skip: 2; yourself) position >>> 2"
    | collection position readLimit |

    PositionableStream class >> new [
        ^self error: self name , ' needs a collection: make it with on:, not new'
    ]

    PositionableStream class >> on: aCollection [ ^self basicNew on: aCollection ]

    PositionableStream class >> on: aCollection from: start to: stop [
        ^self on: (aCollection copyFrom: start to: stop)
    ]

    PositionableStream class >> with: aCollection do: aBlock [
        | stream |
        stream := self on: aCollection.
        ^[ aBlock value: stream ] ensure: [ stream close ]
    ]

    on: aCollection [
        collection := aCollection.
        readLimit := aCollection size.
        position := 0.
        self reset
    ]

    "Accessing"

    contents [ ^collection copyFrom: 1 to: readLimit ]
    contentsOfEntireFile [ ^self contents ]
    originalContents [ ^collection ]
    size [ ^readLimit ]
    collectionSpecies [ ^collection species ]

    "Testing"

    atEnd [ ^position >= readLimit ]
    atStart [ ^position = 0 ]
    isEmpty [ ^position = 0 and: [ self atEnd ] ]
    notEmpty [ ^self isEmpty not ]
    isBinary [ ^collection class == ByteArray ]
    holdsCharacters [ ^collection isString ]

    "Positioning"

    position [ ^position ]

    position: anInteger [
        (anInteger >= 0 and: [ anInteger <= readLimit ]) ifFalse: [ ^self positionError ].
        position := anInteger
    ]

    positionError [
        ^self error: 'The position of this stream must be from 0 to ' , readLimit printString
    ]

    reset [ position := 0 ]
    resetContents [ position := readLimit := 0 ]
    setToStart [ self reset ]
    setToEnd [ position := readLimit ]

    skip: count [
        "Move by count, which may be negative, but no further than either end."
        self position: ((self position + count min: self size) max: 0)
    ]

    back [
        "Step back over the latest element, and answer it."
        self position = 0 ifTrue: [ ^self errorAtStart ].
        self skip: -1.
        ^self peek
    ]

    pushBack: aCollection [ self skip: aCollection size negated ]
    upToPosition: anInteger [ ^self next: anInteger - self position ]

    padTo: boundary put: anObject [
        "Write anObject until the position is a multiple of boundary."
        self next: self position negated \\ boundary put: anObject
    ]

    savingPositionDo: aBlock [
        | saved |
        saved := self position.
        ^aBlock ensure: [ self position: saved ]
    ]

    "Looking around"

    peek [
        | element |
        self atEnd ifTrue: [ ^nil ].
        element := self next.
        position := position - 1.
        ^element
    ]

    peek: count [ ^self savingPositionDo: [ self next: count ] ]

    peekBack [
        "Answer the element just passed, or nil at the start."
        ^position > 0 ifTrue: [ collection at: position ]
    ]

    last [ ^collection at: position ]

    nextMatchAll: aCollection [
        "Step over aCollection if it comes next, and answer whether it did."
        | start |
        start := self position.
        (aCollection allSatisfy: [ :each | self peekFor: each ]) ifTrue: [ ^true ].
        self position: start.
        ^false
    ]

    positionOfSubCollection: aCollection [
        ^self positionOfSubCollection: aCollection ifAbsent: [ 0 ]
    ]

    positionOfSubCollection: aCollection ifAbsent: aBlock [
        "Answer the index at which aCollection next occurs, without moving."
        | end |
        end := self savingPositionDo: [ (self match: aCollection) ifTrue: [ self position ] ].
        ^end ifNil: [ aBlock value ] ifNotNil: [ end - aCollection size + 1 ]
    ]

    "Private"

    newBuffer [ ^WriteStream on: (collection newOfSize: 16) ]
]
