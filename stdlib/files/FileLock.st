Object subclass: FileLock [
    "One process's hold on a file, for lockDo:. It has flock(2) on the file, which other programs see.
     Since contents: puts a new file in its place, it first locks a hidden one beside it, which it
     removes afterwards. Nothing tells when a lock is free, so it tries every few milliseconds."
    | file handles |
    Holders := nil.

    FileLock class >> on: aReference [ ^self basicNew setFile: aReference ]

    run: aBlock until: deadline ifLate: lateBlock [
        <hidden>
        | key |
        key := Processor activeProcess -> file fullName.
        (self holders includes: key) ifTrue: [^aBlock value].
        [((self take: file parent / ('.' , file basename , '.lock') isMarker: true until: deadline)
            and: [self take: file isMarker: false until: deadline])
                ifTrue: [self note: key. ^aBlock value]]
            ensure: [self release: key].
        ^lateBlock value
    ]

    "Private"

    setFile: aReference [
        | whole |
        whole := aReference resolve asAbsolute.
        file := whole exists ifTrue: [whole realPath asFileReference] ifFalse: [whole parent realPath asFileReference / whole basename].
        handles := OrderedCollection new
    ]

    holders [ ^Holders ifNil: [#()] ]

    note: key [
        <atomic>
        Holders := self holders copyWith: key
    ]

    release: key [
        <atomic>
        Holders := self holders copyWithout: key.
        handles reverseDo: [:each | self primRelease: each]
    ]

    take: aReference isMarker: isMarker until: deadline [
        "A file that is absent needs no lock of its own. One in a folder that is read-only needs no other."
        | pause result |
        pause := 1.
        [(result := self primTry: aReference fullName isMarker: isMarker) == false] whileTrue: [
            (deadline notNil and: [Time nanosecondClock >= deadline]) ifTrue: [^false].
            (Delay forMilliseconds: pause) wait.
            pause := pause + 1 min: 20].
        result isInteger ifFalse: [handles add: result. ^true].
        (isMarker
            ifTrue: [file exists and: [#('EACCES' 'EROFS') includes: (OSError for: result) name]]
            ifFalse: [OSError is: result named: 'ENOENT'])
                ifFalse: [OSError check: result on: file doing: 'lock'].
        ^true
    ]

    primTry: name isMarker: aBoolean [ <primitive: 'fileLockTry'> ^DiskStore new badName: name ]
    primRelease: aHandle [ <primitive: 'fileLockRelease'> ^self primitiveFailed ]
]
