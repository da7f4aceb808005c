Object subclass: MonitorQueue [
    "Those that wait in a Monitor for one event, of whom any can leave without a search. Only atomic
     methods use it. Once it is told to wake them all they count as woken, even before their turn."
    | waiters size isWoken |

    initialize [
        waiters := DoubleLinkedList new.
        size := 0.
        isWoken := false
    ]

    size [ ^size ]

    isEmpty [ ^size = 0 ]

    isWoken [ ^isWoken ]

    first [ ^waiters first ]

    do: aBlock [ waiters do: aBlock ]

    add: aWaiter [
        "Answer its link."
        size := size + 1.
        ^waiters addLast: aWaiter
    ]

    removeLink: aLink [
        size := size - 1.
        waiters removeLink: aLink
    ]

    wakeAll [
        isWoken := true.
        Crowd serve: self with: [:each | each wake]
    ]
]
