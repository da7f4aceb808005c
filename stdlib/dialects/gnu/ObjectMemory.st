Object subclass: ObjectMemory [
    "GNU Smalltalk's way to end a program, or to collect."

    ObjectMemory class >> quit [ Smalltalk exit: 0 ]
    ObjectMemory class >> quit: status [ Smalltalk exit: status ]
    ObjectMemory class >> globalGarbageCollect [ Smalltalk garbageCollect ]
]
