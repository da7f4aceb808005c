Stream subclass: AbstractBinaryFileStream [
    "The bytes of an open file, which is either read or written.

     A subclass defines position, size and flush, and the basic… methods, whose arguments have
     been checked by the time that it gets them."
    | file isWritable closed isReplacing |

    AbstractBinaryFileStream class >> on: aReference writable: aBoolean [
        ^self new setReference: aReference asAbsolute writable: aBoolean
    ]

    setReference: aReference writable: aBoolean [
        file := aReference.
        isWritable := aBoolean.
        closed := isReplacing := false
    ]

    file [ ^file ]
    name [ ^file fullName ]
    isBinary [ ^true ]
    isReadOnly [ ^isWritable not ]
    closed [ ^closed ]

    "Reading"

    peek [
        self mustBeReadable.
        ^self basicPeek
    ]

    next [ ^(self next: 1) at: 1 ifAbsent: [nil] ]
    atEnd [ ^isWritable ifTrue: [self position >= self size] ifFalse: [self peek isNil] ]
    next: count [ ^self nextInto: (ByteArray new: count) ]

    readInto: buffer startingAt: start count: count [
        self mustBeReadable.
        self check: count from: start in: buffer.
        ^self basicRead: count into: buffer startingAt: start
    ]

    upToEnd [
        "The size is only a hint: a pipe has none, and a file may grow."
        | bytes |
        bytes := self next: self expectedRemainder.
        [self atEnd] whileFalse: [bytes := bytes, (self next: (bytes size max: 4096))].
        ^bytes
    ]

    contents [
        | saved |
        saved := self position.
        ^[self reset; upToEnd] ensure: [self position: saved]
    ]

    "Writing"

    nextPut: aByte [
        "A character counts as its code, so that space, lf and the like work."
        | code |
        code := aByte isCharacter ifTrue: [aByte codePoint] ifFalse: [aByte].
        (code isInteger and: [code between: 0 and: 255]) ifFalse: [
            FileWriteError signalOn: file doing: 'write'
                reason: aByte printString, ' is not a byte'].
        self nextPutAll: (ByteArray with: code).
        ^aByte
    ]

    nextPutAll: aCollection [ ^self next: aCollection size putAll: aCollection startingAt: 1 ]

    next: count putAll: aCollection startingAt: start [
        self mustBeWritable.
        self check: count from: start in: aCollection.
        aCollection class == ByteArray
            ifTrue: [self basicWrite: count from: aCollection startingAt: start]
            ifFalse: [start to: start + count - 1 do: [:at | self nextPut: (aCollection at: at)]].
        ^aCollection
    ]

    truncate [ self truncate: 0 ]

    truncate: count [
        "Cut the file to count bytes, or fill it up with zeros."
        self mustBeWritable.
        self basicTruncate: (self checkOffset: count).
        self position > count ifTrue: [self position: count]
    ]

    "Positioning"

    position [ ^self subclassResponsibility ]
    size [ ^self subclassResponsibility ]

    position: anInteger [
        self mustBeOpen.
        self basicPosition: (self checkOffset: anInteger)
    ]

    skip: count [ self position: self position + count ]
    reset [ self position: 0 ]
    setToEnd [ self position: self size ]

    "Finishing"

    sync [
        "Flush, and wait until the device has the bytes."
        self flush
    ]

    close [
        closed ifTrue: [^self].
        closed := true.
        isReplacing ifFalse: [self basicClose]
    ]

    closeAfter: aBlock [
        "Answer the value of aBlock, which is given the receiver. A block that fails or is cut short
         leaves the old bytes, if they are still whole. One that is left by a ^ has done its work."
        <hidden>
        | result hasFailed isCleanup |
        isCleanup := self isProcessCutShort.
        hasFailed := false.
        result := [[aBlock value: self] on: Error do: [:error | | answer |
            hasFailed := true.
            answer := error outer.
            hasFailed := false.
            error resume: answer]]
            ifCurtailed: [
                closed ifFalse: [self abandon: hasFailed | (self isProcessCutShort & isCleanup not)]].
        self close.
        ^result
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: file; nextPut: $)
    ]

    "Private"

    buffered [ ^ZnBufferedReadStream on: self ]

    replaceWith: aBlock [
        "A block that closes the stream on its way out has not thereby finished its work."
        <hidden>
        | result |
        isReplacing := true.
        result := [aBlock value: self] ifCurtailed: [self abandon: true].
        closed := true.
        self basicClose.
        ^result
    ]

    isProcessCutShort [
        ^Processor activeProcess isTerminating or: [TimeLimit isUnwinding: Processor activeProcess]
    ]

    abandon: hasWriterFailed [
        closed := true.
        isWritable ifTrue: [self basicAbandon: hasWriterFailed] ifFalse: [self basicClose]
    ]

    basicAbandon: hasWriterFailed [ self basicClose ]
    expectedRemainder [ ^self size = 0 ifTrue: [0] ifFalse: [self size - self position max: 0] ]

    mustBeOpen [
        closed ifTrue: [FileException signalOn: file doing: 'use' reason: 'The stream is closed']
    ]

    mustBeReadable [
        self mustBeOpen.
        isWritable ifTrue: [
            FileException signalOn: file doing: 'read' reason: 'The stream is for writing']
    ]

    mustBeWritable [
        self mustBeOpen.
        isWritable ifFalse: [
            FileWriteError signalOn: file doing: 'write' reason: 'The stream is for reading']
    ]

    checkOffset: anObject [
        (anObject class == SmallInteger and: [anObject >= 0]) ifTrue: [^anObject].
        ^FileException signalOn: file doing: 'seek in'
            reason: anObject printString, ' is no position'
    ]

    check: count from: start in: aCollection [
        (start < 1 or: [count < 0]) ifTrue: [aCollection errorSubscriptBounds: (start min: count)].
        start + count - 1 > aCollection size ifTrue: [
            aCollection errorSubscriptBounds: start + count - 1]
    ]
]
