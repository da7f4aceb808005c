Object subclass: ProcessNames [
    "The table behind Process>>registerAs: and Process class>>named:."

    ProcessNames class [ | table | ]

    ProcessNames class >> at: aSymbol [
        <atomic>
        ^self table at: aSymbol ifAbsent: [nil]
    ]

    ProcessNames class >> at: aSymbol put: aProcess [ self table at: aSymbol asSymbol put: aProcess ]

    ProcessNames class >> remove: aSymbol [ self table removeKey: aSymbol ifAbsent: [nil] ]

    ProcessNames class >> all [
        <atomic>
        ^self table keys sorted
    ]

    ProcessNames class >> table [ ^table ifNil: [table := Dictionary new] ]
]
