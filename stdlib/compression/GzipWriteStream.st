StreamWrapper subclass: GzipWriteStream [
    "Packs bytes, or text in UTF-8, on their way to a binary stream. The data is whole only after
     finish, or after close, which closes that stream too."
    | coder |

    GzipWriteStream class >> on: aStream do: aBlock [
        "It is finished only if the block ends normally, so a part never passes for the whole."
        | packer result |
        packer := self on: aStream.
        result := aBlock value: packer.
        packer finish.
        ^result
    ]

    initialize [ coder := GzipCoder packing: true ]

    isBinary [ ^true ]

    nextPut: element [
        self nextPutAll: (element isCharacter ifTrue: [element asString] ifFalse: [ByteArray with: element]).
        ^element
    ]

    nextPutAll: textOrBytes [
        self pack: (Module bytesOf: textOrBytes) flush: 0.
        ^textOrBytes
    ]

    flush [
        "All that has been written can then be unpacked, which costs a little compression."
        coder ifNotNil: [self pack: #[] flush: 2].
        stream flush
    ]

    finish [
        coder ifNotNil: [self pack: #[] flush: 4].
        coder := nil
    ]

    close [ self finish. stream close ]

    "Private"

    pack: bytes flush: mode [
        coder ifNil: [^IllegalOperation signal: 'This gzip stream has been finished'].
        coder rewind.
        [self emit: (coder next: bytes flush: mode). coder isDoneWith: bytes] whileFalse
    ]

    emit: bytes [ bytes isEmpty ifFalse: [stream nextPutAll: bytes] ]
]
