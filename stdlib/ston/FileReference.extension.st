FileReference extend [
    stonOn: writer [
        self fileSystem isDiskFileSystem ifFalse: [
            writer error: 'STON has no form for a file in memory'].
        writer writeObject: self named: #FILE listSingleton: self path pathString
    ]

    FileReference class >> fromSton: reader [ ^reader parseText asFileReference ]
]
