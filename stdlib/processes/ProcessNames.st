Object subclass: ProcessNames [
    "The table behind Process>>registerAs: and Process class>>named:."

    ProcessNames class [ | table | ]

    ProcessNames class >> at: aSymbol [
        "This isolate's own comes first."
        ^(self localAt: aSymbol) ifNil: [Smalltalk isolatePost ifNotNil: [:post | post processNamed: aSymbol]]
    ]

    ProcessNames class >> localAt: aSymbol [
        "A process that the VM has ended outright had no chance to give up its name."
        <atomic>
        ^(self table at: aSymbol ifAbsent: [nil]) ifNotNil: [:holder | holder isAlive ifTrue: [holder]]
    ]

    ProcessNames class >> at: aSymbol put: aProcess [
        (table := ShardedTable inPlaceOf: self table) at: aSymbol asSymbol put: aProcess.
        Smalltalk isolatePost ifNotNil: [:post | post publish: aSymbol of: aProcess isHeld: true]
    ]

    ProcessNames class >> remove: aSymbol [
        | holder |
        holder := self table removeKey: aSymbol ifAbsent: [^self].
        Smalltalk isolatePost ifNotNil: [:post | post publish: aSymbol of: holder isHeld: false]
    ]

    ProcessNames class >> all [
        | names |
        names := OrderedCollection new.
        ShardedTable copiesOf: self table do: [:holder |
            holder registeredName ifNotNil: [:name | holder isAlive ifTrue: [names add: name]]].
        Smalltalk isolatePost ifNotNil: [:post | names := (names , post names) asSet].
        ^names asArray sort
    ]

    ProcessNames class >> table [ ^table ifNil: [table := Dictionary new] ]
]
