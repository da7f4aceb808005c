AbstractFileReference extend [
    csvRows [ ^self csvReaderDo: [:reader | reader rows] ]
    csvRecords [ ^self csvReaderDo: [:reader | reader records] ]
    csvRowsDo: aBlock [ self csvReaderDo: [:reader | reader do: aBlock] ]
    csvRecordsDo: aBlock [ self csvReaderDo: [:reader | reader recordsDo: aBlock] ]

    csvReaderDo: aBlock [
        "The file is in UTF-8, or in UTF-16 with a byte-order mark, as Excel's Unicode text is."
        | start |
        start := self binaryReadStreamDo: [:bytes | bytes next: 2].
        ^self
            readStreamEncoded: ((start = #[255 254] or: [start = #[254 255]]) ifTrue: ['utf16'] ifFalse: ['utf8'])
            do: [:text | aBlock value: (CsvReader on: text)]
    ]

    csvWriterDo: aBlock [ ^self replaceDo: [:out | aBlock value: (CsvWriter on: out)] ]
]
