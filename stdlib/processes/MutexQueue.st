Object subclass: MutexQueue [
    "The processes that wait for one Mutex, and lend their priority to its holder. It exists only
     while there are some, and only atomic methods use it. Their order is the semaphore's business.

     A lock that has been handed on has no owner until the next process runs, so that process
     counts as a holder while it is still a waiter."
    | waiters lent counts highestPriority holders |

    initialize [
        waiters := Dictionary new.
        lent := IdentityDictionary new.
        counts := Dictionary new.
        highestPriority := 0.
        holders := #()
    ]

    isEmpty [ ^lent isEmpty ]

    includes: aProcess [ ^lent includesKey: aProcess ]

    highestPriority [ ^highestPriority ]

    "Waiters"

    add: aProcess [
        waiters := ShardedTable inPlaceOf: waiters.
        lent := ShardedTable inPlaceOf: lent.
        waiters at: aProcess tableIndex put: aProcess.
        aProcess inheritance await: self
    ]

    remove: aProcess [
        waiters removeKey: aProcess tableIndex.
        self count: (lent removeKey: aProcess) by: -1.
        aProcess inheritance stopAwaiting: self.
        self updateHolders
    ]

    lend: priority from: aProcess [
        "Going no further when nothing changes is what ends the walk round a deadlock."
        | before |
        before := lent at: aProcess ifAbsent: [nil].
        before = priority ifTrue: [^self].
        before ifNotNil: [self count: before by: -1].
        self count: (lent at: aProcess put: priority) by: 1.
        self updateHolders
    ]

    "Holders"

    holder: aProcess [
        (holders size = 1 and: [holders first == aProcess]) ifTrue: [^self].
        self holders: (aProcess ifNil: [#()] ifNotNil: [{aProcess}])
    ]

    handTo: tableIndex [ self holder: (tableIndex ifNotNil: [waiters at: tableIndex ifAbsent: [nil]]) ]

    noteInterruptOf: aWaiter [
        "Raising the holders afresh puts them behind the waiter, which could otherwise not even time
         out while they spin at its priority."
        | before |
        (holders includes: aWaiter) ifTrue: [^self findHolders].
        before := holders.
        self holders: #(); holders: before
    ]

    noteLeavingOf: aWaiter [ (holders includes: aWaiter) ifTrue: [self findHolders] ]

    "Private"

    findHolders [
        "The VM passes on a lock that was handed to a process if that is interrupted, and does not
         say to whom. It is one of those that are awake."
        self holders: (lent keys select: [:each | each state ~~ #waiting and: [each isTerminating not]])
    ]

    holders: processes [
        | before |
        before := holders.
        holders := processes.
        before do: [:each | (processes includes: each) ifFalse: [each inheritance stopHolding: self]].
        processes do: [:each | (before includes: each) ifFalse: [each inheritance hold: self]]
    ]

    updateHolders [
        | before |
        before := highestPriority.
        (counts size = 1 and: [counts includesKey: before]) ifTrue: [^self].
        highestPriority := counts keys inject: 0 into: [:most :each | most max: each].
        highestPriority = before ifFalse: [holders do: [:each | each inheritance update]]
    ]

    count: priority by: change [
        (counts at: priority put: (counts at: priority ifAbsent: [0]) + change) = 0
            ifTrue: [counts removeKey: priority]
    ]
]
