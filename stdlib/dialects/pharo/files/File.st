Object subclass: File [
    "Pharo's lowest level of files, whose streams have bytes."
    | reference |

    File class >> named: path [ ^self new setReference: path asFileReference ]
    File class >> exists: path [ ^path asFileReference exists ]
    File class >> isDirectory: path [ ^path asFileReference isDirectory ]
    File class >> isFile: path [ ^path asFileReference isFile ]
    File class >> deleteFile: path [ path asFileReference delete ]

    name [ ^reference pathString ]
    basename [ ^reference basename ]
    exists [ ^reference exists ]
    size [ ^reference size ]
    delete [ reference delete ]
    checkDoesNotExist [ reference mustBeAbsent ]
    readStream [ ^reference binaryReadStream ]
    readStreamDo: aBlock [ ^reference binaryReadStreamDo: aBlock ]
    writeStream [ ^reference binaryWriteStream ]
    writeStreamDo: aBlock [ ^reference binaryWriteStreamDo: aBlock ]
    openForRead [ ^self readStream ]
    openForWrite [ ^self writeStream ]

    setReference: aReference [ reference := aReference ]

    openForAppend [ ^reference binaryAppendStream ]
]
