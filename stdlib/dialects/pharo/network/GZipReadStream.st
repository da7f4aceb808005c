GzipReadStream subclass: GZipReadStream [
    "Pharo's name. As there, it reads a collection too, and answers a character for each byte."

    on: source [ super on: (source isStream ifTrue: [source] ifFalse: [source asByteArray readStream]) ]

    isBinary [ ^stream isBinary ]
    next: count [ ^self isBinary ifTrue: [super next: count] ifFalse: [(super next: count) asString] ]
]
