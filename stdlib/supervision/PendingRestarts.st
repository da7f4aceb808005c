Object subclass: PendingRestarts [
    "The children of one supervisor that wait for their restart. Only its process uses this."
    | queue |

    initialize [ queue := Heap sortBlock: [:a :b | a dueAt <= b dueAt] ]

    isEmpty [ ^queue isEmpty ]

    timeToNext [ ^Delay forNanoseconds: queue first dueAt - Time nanosecondClock ]

    addAll: group after: pause [
        "One that waits already keeps its time if that is later, and none starts before one ahead
         of it in the group."
        | time |
        time := Time nanosecondClock + pause.
        group do: [:each |
            each dueAt ifNotNil: [time := time max: each dueAt].
            self remove: each.
            queue add: (each dueAt: time)]
    ]

    remove: aChild [
        aChild dueAt ifNil: [^self].
        queue remove: aChild.
        aChild dueAt: nil
    ]

    takeDue [
        "Answer them in the order in which the supervisor got them."
        | now due |
        now := Time nanosecondClock.
        due := OrderedCollection new.
        [queue notEmpty and: [queue first dueAt <= now]] whileTrue: [due add: (queue removeFirst dueAt: nil)].
        ^due sort: [:a :b | a position <= b position]
    ]
]
