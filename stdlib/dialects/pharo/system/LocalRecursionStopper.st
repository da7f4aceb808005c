RecursionStopper subclass: LocalRecursionStopper [
    "The same, for each process by itself."

    LocalRecursionStopper class >> scope [ ^Processor activeProcess ]
]
