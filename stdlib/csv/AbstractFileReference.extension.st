AbstractFileReference extend [
    csvRows [ ^self csvReaderDo: [:reader | reader rows] ]
    csvRecords [ ^self csvReaderDo: [:reader | reader records] ]
    csvRowsDo: aBlock [ self csvReaderDo: [:reader | reader do: aBlock] ]
    csvRecordsDo: aBlock [ self csvReaderDo: [:reader | reader recordsDo: aBlock] ]

    csvReaderDo: aBlock [ ^self readStreamDo: [:text | aBlock value: (CsvReader on: text)] ]

    csvWriterDo: aBlock [ ^self replaceDo: [:out | aBlock value: (CsvWriter on: out)] ]
]
