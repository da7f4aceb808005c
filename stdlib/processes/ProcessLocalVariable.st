ProcessSpecificVariable subclass: ProcessLocalVariable [
    "A variable that each process sets for itself.

     (ProcessLocalVariable new value: 3; value) >>> 3"

    ProcessLocalVariable class >> value: anObject [ ^self soleInstance value: anObject ]

    value: anObject [ ^self store: anObject ]
]
