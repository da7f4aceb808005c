GzipWriteStream subclass: GZipWriteStream [
    "Pharo's name. As there, a character is one byte."

    nextPutAll: data [ ^super nextPutAll: data asByteArray ]
    encodedStream [ ^stream ]

    emit: bytes [ super emit: (stream isBinary ifTrue: [bytes] ifFalse: [bytes asString]) ]
]
