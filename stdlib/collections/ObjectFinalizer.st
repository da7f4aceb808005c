MessageSend subclass: ObjectFinalizer [
    "A finalizer that sends a message."

    finalize [ self value ]
]
