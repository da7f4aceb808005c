SharedQueue subclass: WaitfreeQueue [
    "Another of Pharo's names for a queue that processes share."

    itemCount [ ^self size ]
]
