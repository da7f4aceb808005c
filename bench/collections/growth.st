"Whether ten times the data costs ten times the time, for work in the library that is easily made
 quadratic. Each figure is the best of three runs. The exit status is 1 if a ratio is over 15.

     spyglass run bench/collections/growth.st [DIVISOR-OF-THE-SIZES]"

Object subclass: Growth [
    | divisor isLinear |

    dividedBy: anInteger [
        divisor := anInteger.
        isLinear := true
    ]

    run [
        self row: #('work' 'count' 'seconds' 'ten times' 'ratio').
        self measureText; measureTables; measureLists; measureOthers.
        ^isLinear
    ]

    measureText [
        self measure: 'wide_search' count: 200000 do: [:n |
            (String new: n withAll: $λ) findString: (String new: n // 2 withAll: $λ) , 'x'].
        self measure: 'last_occurrence' count: 100000 do: [:n |
            (String new: n withAll: $a)
                findLastOccurrenceOfString: (String new: n // 2 withAll: $a) , 'x' startingAt: 1].
        self measure: 'combining_marks' count: 200000 do: [:n |
            ('a' , (String new: n withAll: (Character value: 16r301))
                , (String new: n withAll: (Character value: 16r323))) asNFC]
    ]

    measureTables [
        self measure: 'set_work_list' count: 5000 do: [:n | | set |
            set := (1 to: n) asSet.
            1 to: n do: [:i | set remove: set anyOne; add: i * 7919 + n].
            [set isEmpty] whileFalse: [set remove: set anyOne]].
        self measure: 'weak_set_work_list' count: 5000 do: [:n | | set |
            set := WeakSet withAll: (1 to: n).
            1 to: n do: [:i | set remove: set anyOne; add: i * 7919 + n].
            [set isEmpty] whileFalse: [set remove: set anyOne]].
        self measure: 'colliding_keys' count: 1000 do: [:n |
            ((1 to: n) collect: [:each | {each. 1000003 * (n - each)}]) asSet].
        self measure: 'ordered_key_at_index' count: 5000 do: [:n | | table |
            table := OrderedDictionary newFromKeys: (1 to: n) andValues: (1 to: n).
            [table size > 1] whileTrue: [table removeKey: (table keyAtIndex: table size // 2)]].
        self measure: 'set_emptied_do' count: 10000 do: [:n | | set |
            set := (1 to: n) asSet.
            set removeAll: (2 to: n).
            n timesRepeat: [set do: [:each | each]]].
        self measure: 'set_of_intervals' count: 2000 do: [:n |
            ((1 to: n) collect: [:each | 1 to: each + 200]) asSet].
        self measure: 'ordered_remove_key' count: 5000 do: [:n | | table |
            table := OrderedDictionary new.
            1 to: n do: [:each | table at: each put: each].
            table removeKeys: (n // 2 to: n); removeKeys: (n // 2 to: 1 by: -1)]
    ]

    measureLists [
        self measure: 'remove_all' count: 10000 do: [:n |
            (1 to: n) asOrderedCollection removeAll: (n to: 1 by: -2)].
        self measure: 'linked_remove_all' count: 10000 do: [:n |
            (LinkedList withAll: (1 to: n)) removeAll: (n to: 1 by: -2)].
        self measure: 'includes_all' count: 10000 do: [:n |
            (1 to: n) asArray includesAll: (1 to: n)].
        self measure: 'copy_without_all' count: 10000 do: [:n |
            (1 to: n) asArray copyWithoutAll: (1 to: n) asArray].
        self measure: 'heap_such_that' count: 20000 do: [:n |
            (Heap withAll: (1 to: n)) removeAllSuchThat: [:each | each even]].
        self measure: 'double_linked_such_that' count: 10000 do: [:n |
            (DoubleLinkedList withAll: (1 to: n)) removeAllSuchThat: [:each | each even]].
        self measure: 'queue_such_that' count: 10000 do: [:n |
            (SharedQueue new nextPutAll: (1 to: n); yourself) flushAllSuchThat: [:each | each even]]
    ]

    measureOthers [
        self measure: 'bytes_as_integer' count: 50000 do: [:n |
            (ByteArray new: n withAll: 171) asInteger].
        self measure: 'pass' count: 2000 do: [:n |
            [self passThrough: n] on: Error do: [:error | nil]].
        self measure: 'subscriptions' count: 50000 do: [:n | | announcer subscribers |
            announcer := Announcer new.
            subscribers := (1 to: n) collect: [:each | Object new].
            subscribers do: [:each | announcer when: Announcement send: #yourself to: each].
            subscribers do: [:each | announcer unsubscribe: each]].
        self measure: 'compile' count: 15000 do: [:n | | class |
            class := Object newAnonymousSubclass.
            1 to: n do: [:each | class compile: 'm' , each printString , ' ^1']].
        self measure: 'compile_in_trait' count: 3000 do: [:n | | trait |
            trait := self traitOfSize: n.
            trait selectors do: [:each | trait removeSelector: each]]
    ]

    traitOfSize: count [
        | trait |
        trait := (Trait << #TGrowing) install.
        (Object << #Growing) traits: trait; install.
        1 to: count do: [:each | trait compile: 'm' , each printString , ' ^1'].
        ^trait
    ]

    passThrough: depth [
        depth = 0 ifTrue: [^Error signal].
        ^[self passThrough: depth - 1] on: Error do: [:error | error pass]
    ]

    measure: name count: fullCount do: aBlock [
        | count small large |
        count := fullCount // divisor.
        small := self secondsFor: aBlock count: count.
        large := self secondsFor: aBlock count: count * 10.
        large / small > 15 ifTrue: [isLinear := false].
        self row: {
            name.
            count printString.
            small printShowingDecimalPlaces: 4.
            large printShowingDecimalPlaces: 4.
            large / small printShowingDecimalPlaces: 1}
    ]

    secondsFor: aBlock count: count [
        ^((1 to: 3) collect: [:each | | start |
            Smalltalk garbageCollect.
            start := Time nanosecondClock.
            aBlock value: count.
            Time nanosecondClock - start]) min / 1e9
    ]

    row: cells [
        Transcript show: (cells first padRightTo: 24).
        cells allButFirst do: [:each | Transcript show: (each padLeftTo: 10)].
        Transcript cr
    ]
]

divisor := Smalltalk arguments ifEmpty: [1] ifNotEmpty: [:all | all first asInteger].
(Growth new dividedBy: divisor) run ifFalse: [Smalltalk exit: 1].
