Object subclass: KvStore [
    "The entries, and the one process that may touch them. Any other process asks it, so there are
     no locks. The entries belong to this object and not to the process, so they outlive a crash."
    | entries process |

    initialize [ entries := Dictionary new ]

    "For any process"

    at: key [
        "Answer the entry, or nil."
        ^self ask: [entries at: key ifAbsent: [nil]]
    ]

    at: key put: value [
        "Answer the new entry."
        ^self ask: [
            entries at: key put: (entries at: key
                ifPresent: [:entry | entry updatedTo: value]
                ifAbsent: [KvEntry key: key value: value])]
    ]

    removeKey: key [
        "Answer the entry that was there, or nil."
        ^self ask: [entries removeKey: key ifAbsent: [nil]]
    ]

    keys [ ^(self ask: [entries keys]) asArray sort ]

    size [ ^self ask: [entries size] ]

    ask: aBlock [ ^process call: aBlock ]

    "For the store's own process"

    serve [
        "This loop stays on the code that it began with. So it only sends a message, and each
         turn runs the newest #answer:."
        process := Processor activeProcess.
        [self answer: Process receive] repeat
    ]

    answer: aCall [ aCall reply: aCall message value ]
]
