Object subclass: ProcessNames [
    "The table behind Process>>registerAs: and Process class>>named:."

    ProcessNames class [ | table | ]

    ProcessNames class >> at: aSymbol [
        "A process that the VM has ended outright had no chance to give up its name."
        <atomic>
        ^(self table at: aSymbol ifAbsent: [nil]) ifNotNil: [:holder | holder isAlive ifTrue: [holder]]
    ]

    ProcessNames class >> at: aSymbol put: aProcess [ self table at: aSymbol asSymbol put: aProcess ]

    ProcessNames class >> remove: aSymbol [ self table removeKey: aSymbol ifAbsent: [nil] ]

    ProcessNames class >> all [
        ^([self table copy] valueUnpreemptively select: [:holder | holder isAlive]) keys sorted
    ]

    ProcessNames class >> table [ ^table ifNil: [table := Dictionary new] ]
]
