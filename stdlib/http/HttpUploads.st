Object subclass: HttpUploads [
    "The bodies that are still arriving at one server, which share its maxUploadMemory. When that is
     full, the upload that has kept the most waiting the longest makes room. If every client is
     sending, it is the one that asks for room."
    | uploads size |

    initialize [
        uploads := IdentitySet new.
        size := 0
    ]

    collect: aBlock within: mostBytes [
        "The block gives pieces to an HttpUpload, and answers the last. Answer them all, joined."
        | upload |
        upload := HttpUpload in: self within: mostBytes.
        ^[upload joinedWith: (aBlock value: upload)] ensure: [self forget: upload]
    ]

    "For an upload"

    makeRoomWithin: mostBytes [
        "Answer whether there is room."
        [size > mostBytes] whileTrue: [(self laggard ifNil: [^false]) evict].
        ^true
    ]

    note: anUpload grewBy: count [
        <atomic>
        (uploads := ShardedTable inPlaceOf: uploads) add: anUpload.
        size := size + count
    ]

    forget: anUpload [
        <atomic>
        (uploads remove: anUpload ifAbsent: [nil]) ifNotNil: [size := size - anUpload size].
        anUpload drop
    ]

    "Private"

    laggard [
        | worst most |
        most := 0.
        ShardedTable copiesOf: uploads do: [:each |
            | cost |
            (cost := each idleByteTime) > most ifTrue: [worst := each. most := cost]].
        ^worst
    ]
]
