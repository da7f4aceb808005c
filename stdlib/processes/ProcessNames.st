Object subclass: ProcessNames [
    "The table behind Process>>registerAs: and Process class>>named:."

    ProcessNames class [ | table | ]

    ProcessNames class >> at: aSymbol [
        "A process that the VM has ended outright had no chance to give up its name."
        <atomic>
        ^(self table at: aSymbol ifAbsent: [nil]) ifNotNil: [:holder | holder isAlive ifTrue: [holder]]
    ]

    ProcessNames class >> at: aSymbol put: aProcess [
        (table := ShardedTable inPlaceOf: self table) at: aSymbol asSymbol put: aProcess
    ]

    ProcessNames class >> remove: aSymbol [ self table removeKey: aSymbol ifAbsent: [nil] ]

    ProcessNames class >> all [
        | names |
        names := OrderedCollection new.
        ShardedTable copiesOf: self table do: [:holder |
            holder registeredName ifNotNil: [:name | holder isAlive ifTrue: [names add: name]]].
        ^names asArray sort
    ]

    ProcessNames class >> table [ ^table ifNil: [table := Dictionary new] ]
]
