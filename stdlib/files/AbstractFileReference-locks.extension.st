AbstractFileReference extend [
    lockDo: aBlock [
        "Answer the block's value. Meanwhile any other process or program that wants the lock waits.
         The file need not exist."
        <hidden>
        ^self lockDo: aBlock within: nil ifLate: [nil]
    ]

    lockDo: aBlock ifLocked: lockedBlock [
        <hidden>
        ^self lockDo: aBlock within: 0 seconds ifLate: lockedBlock
    ]

    lockDo: aBlock within: aDuration ifLate: lateBlock [
        <hidden>
        self fileSystem = FileSystem disk ifFalse: [^IllegalOperation signal: 'Only a file on the disk can be locked'].
        ^(FileLock on: self) run: aBlock until: (Endpoint deadlineAfter: aDuration) ifLate: lateBlock
    ]
]
