StreamWrapper subclass: ZnBufferedReadStream [
    "Reads another stream a bufferful at a time, and can peek even if that one cannot.

     ((ZnBufferedReadStream on: 'a b' readStream) upTo: Character space) >>> 'a'"
    | buffer index limit |

    initialize [ index := limit := 0 ]

    sizeBuffer: size [
        | unread |
        unread := buffer ifNotNil: [ buffer copyFrom: index + 1 to: limit ].
        limit := limit - index.
        index := 0.
        buffer := self collectionSpecies new: ((size max: limit) max: 1).
        limit > 0 ifTrue: [ buffer replaceFrom: 1 to: limit with: unread startingAt: 1 ]
    ]

    defaultBufferSize [ ^65536 ]

    "Reading"

    atEnd [ ^index >= limit and: [ self refill = 0 ] ]

    next [
        (index < limit or: [ self refill > 0 ]) ifFalse: [ ^nil ].
        ^buffer at: (index := index + 1)
    ]

    peek [ ^(index < limit or: [ self refill > 0 ]) ifTrue: [ buffer at: index + 1 ] ]

    next: count [
        ^self elementsReadBy: [ :result |
            [ result position < count and: [ self atEnd not ] ] whileTrue: [
                self move: (count - result position min: limit - index) to: result ] ]
    ]

    upToLineEnd [
        | result |
        result := self newBuffer.
        [ self atEnd ] whileFalse: [
            self move: ((buffer lineEndFrom: index + 1) - 1 min: limit) - index to: result.
            index < limit ifTrue: [ ^result contents ] ].
        ^result contents
    ]

    upToEnd [ ^self next: SmallInteger maxVal ]
    contents [ ^self upToEnd ]

    "Positioning"

    position [ ^stream position - (limit - index) ]

    position: anInteger [
        | target |
        target := index + anInteger - self position.
        (target between: 0 and: limit) ifTrue: [ index := target. ^self ].
        stream position: anInteger.
        index := limit := 0
    ]

    skip: count [
        count >= 0 ifTrue: [ ^super skip: count ].
        index + count >= 0
            ifTrue: [ index := index + count ]
            ifFalse: [ self position: (self position + count max: 0) ]
    ]

    back [
        (index = 0 and: [ self position = 0 ]) ifTrue: [ ^self errorAtStart ].
        ^self skip: -1; peek
    ]

    "Private"

    canWait [ ^false ]

    refill [
        "Answer how many elements came."
        buffer ifNil: [ self sizeBuffer: self defaultBufferSize ].
        limit := stream readInto: buffer startingAt: 1 count: buffer size.
        index := 0.
        ^limit
    ]

    nextAscii [
        "Take the next byte as a Character, if it is in the buffer and is ASCII. Otherwise answer nil."
        | byte |
        (index < limit and: [ (byte := buffer at: index + 1) < 128 ]) ifFalse: [ ^nil ].
        index := index + 1.
        ^Character value: byte
    ]

    takeLineOfAtMost: sizeOrNil [
        "Answer the bytes before the next LF, if the buffer has them all, and otherwise nil."
        | end line |
        index < limit ifFalse: [ ^nil ].
        end := buffer lineEndFrom: index + 1.
        (end <= limit and: [ (buffer at: end) = 10 ]) ifFalse: [ ^nil ].
        (sizeOrNil notNil and: [ end - index - 1 > sizeOrNil ]) ifTrue: [ ^nil ].
        line := buffer copyFrom: index + 1 to: end - 1.
        index := end.
        ^line
    ]

    move: count to: aWriteStream [
        aWriteStream next: count putAll: buffer startingAt: index + 1.
        index := index + count
    ]
]
