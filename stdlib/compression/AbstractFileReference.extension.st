AbstractFileReference extend [
    gzipReadStreamDo: aBlock [
        "The block reads the unpacked text, in UTF-8."
        ^self binaryGzipReadStreamDo: [:bytes | aBlock value: (ZnCharacterReadStream on: (ZnBufferedReadStream on: bytes))]
    ]

    binaryGzipReadStreamDo: aBlock [
        ^self binaryReadStreamDo: [:packed | aBlock value: (GzipReadStream on: packed)]
    ]

    gzipWriteStreamDo: aBlock [
        "The block writes text or bytes. As with replaceDo:, they become the file only if it ends normally."
        ^self binaryReplaceDo: [:out | GzipWriteStream on: out do: aBlock]
    ]
]
