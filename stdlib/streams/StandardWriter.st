Object subclass: StandardWriter [
    "Writes what standard output or standard error cannot take at once, because it is large or the
     reader is behind. Processes take turns, and only they wait."
    | number turn |
    Both := nil.

    StandardWriter class >> output [ ^self both first ]
    StandardWriter class >> error [ ^self both last ]

    StandardWriter class >> both [
        <atomic>
        ^Both ifNil: [Both := {self new setNumber: 1. self new setNumber: 2}]
    ]

    StandardWriter class >> accepts: data [
        ^data isString or: [data isCharacter or: [data isKindOf: ByteArray]]
    ]

    setNumber: anInteger [
        number := anInteger.
        turn := Mutex new
    ]

    write: data [ self inTurnDo: [self put: data asTranscript: false] ]

    show: text thenLineEnd: aBoolean [
        self inTurnDo: [
            self put: text asTranscript: true.
            aBoolean ifTrue: [self endLine]]
    ]

    report: text [
        "A log line or an error report waits for a slow reader, but not for one that has stopped:
         the process that wrote it has other work to do. It is then dropped and counted."
        | isSettled |
        turn isOwned ifTrue: [^self write: text].
        [(isSettled := self dropIfStuck) == false] whileTrue: [
            [self inTurnDo: [self awaitRoom; putWhole: text thenDo: [isSettled := true]]]
                valueWithin: 100 milliSeconds onTimeout: [].
            isSettled ifTrue: [^self]].
        isSettled ifNil: [self write: text]
    ]

    insistOn: text [
        "For why the program ends. That waits for the reader in any case, so nothing is dropped."
        self inTurnDo: [self putWhole: text thenDo: []]
    ]

    drain [ self inTurnDo: [self awaitEmpty: number] ]

    "Private"

    pieceSize [ ^32768 ]

    inTurnDo: aBlock [
        "A process with a console writes elsewhere, and so has nobody to wait for."
        <hidden>
        self hasConsole ifTrue: [^aBlock value].
        turn critical: [
            [self reserve: number as: true. aBlock value] ensure: [self reserve: number as: false]]
    ]

    put: data asTranscript: aBoolean [
        "A CRLF stays in one piece, since it counts as one line end."
        | start stop |
        data isCharacter ifTrue: [^self putPiece: data to: number asTranscript: aBoolean].
        start := 1.
        [start <= data size] whileTrue: [
            stop := start + self pieceSize - 1 min: data size.
            (stop < data size and: [(data at: stop) = Character cr]) ifTrue: [stop := stop - 1].
            self putPiece: (data copyFrom: start to: stop) to: number asTranscript: aBoolean.
            start := stop + 1]
    ]

    awaitRoom [ self putPiece: '' to: number asTranscript: false ]

    putWhole: text thenDo: aBlock [
        <atomic>
        self put: text asTranscript: false.
        aBlock value
    ]

    endLine [
        "An atomic method does not wait for room, so no interrupt parts a line from its end."
        <atomic>
        self putPiece: Character lf to: number asTranscript: false
    ]

    "Primitives"

    putPiece: data to: anInteger asTranscript: aBoolean [
        <primitive: 'standardPutPiece'>
        ^self primitiveFailed
    ]

    awaitEmpty: anInteger [
        <primitive: 'standardAwaitEmpty'>
        ^self primitiveFailed
    ]

    reserve: anInteger as: aBoolean [
        <primitive: 'standardReserve'>
        ^self primitiveFailed
    ]

    hasConsole [
        <primitive: 'standardHasConsole'>
        ^self primitiveFailed
    ]

    dropIfStuck [
        <primitive: 'standardDropIfStuck'>
        ^self primitiveFailed
    ]
]
