Object subclass: ProcessSpecificVariable [
    "A variable that has a value of its own in each process. A subclass can stand for one, through
     its sole instance."
    | default |

    ProcessSpecificVariable class [ | soleInstance | ]

    ProcessSpecificVariable class >> soleInstance [
        ^soleInstance ifNil: [soleInstance := self new]
    ]

    ProcessSpecificVariable class >> resetSoleInstance [ soleInstance := nil ]

    ProcessSpecificVariable class >> value [ ^self soleInstance value ]

    value [ ^self valueOrNil ifNil: [self default] ]

    valueOrNil [ ^Processor activeProcess localAt: self ifAbsent: [nil] ]

    default [ ^default ]

    default: anObject [ default := anObject ]
]
