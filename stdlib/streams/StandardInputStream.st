ZnBufferedReadStream subclass: StandardInputStream [
    "Standard input, as bytes, though nextLine answers text. While there is nothing to read, the
     reader waits and other processes run. See Stdio."
    | passed ended |

    initialize [
        super initialize.
        passed := 0.
        ended := false
    ]

    isBinary [ ^true ]
    closed [ ^false ]
    close [ "Standard input stays open for its other readers." ]
    position [ ^passed + index ]

    position: anInteger [
        (anInteger between: passed and: passed + limit) ifFalse: [ ^self errorCannotSeek ].
        index := anInteger - passed
    ]

    size [ ^self errorCannotSeek ]

    nextLine [
        "Answer the next line, decoded from UTF-8 and without its ending, or nil at the end."
        ^super nextLine ifNotNil: [ :bytes | bytes utf8Decoded ]
    ]

    upTo: aByteOrCharacter [ ^super upTo: aByteOrCharacter asInteger ]

    "Private"

    refill [
        | bytes pause |
        ended ifTrue: [ ^0 ].
        Stdio stdout flush.
        pause := 0.
        [ (bytes := self readWhatIsReady) isNil ] whileTrue: [
            (Delay forMilliseconds: (pause := pause + 1 min: 20)) wait ].
        passed := passed + limit.
        buffer := bytes.
        index := 0.
        ended := bytes isEmpty.
        ^limit := bytes size
    ]

    readWhatIsReady [
        "Answer some bytes, or none at the end, or nil when reading would block."
        <primitive: 'standardInputRead'>
        ^self error: 'Cannot read standard input: it is closed, or is not a readable file'
    ]

    errorCannotSeek [ ^self error: 'Standard input can only be read in order' ]
]
