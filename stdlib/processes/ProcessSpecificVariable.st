Object subclass: ProcessSpecificVariable [
    "A variable that has a value of its own in each process. A subclass can stand for one, through
     its sole instance. If the subclass answers true to #isInheritable, a new process starts with
     the value that its maker has."
    | default |

    ProcessSpecificVariable class [ | soleInstance | ]

    ProcessSpecificVariable class >> soleInstance [
        <atomic>
        ^soleInstance ifNil: [soleInstance := self new]
    ]

    ProcessSpecificVariable class >> resetSoleInstance [ soleInstance := nil ]

    ProcessSpecificVariable class >> value [ ^self soleInstance value ]

    ProcessSpecificVariable class >> isInheritable [ ^false ]

    value [ ^self valueOrNil ifNil: [self default] ]

    valueOrNil [ ^Processor activeProcess localAt: self ifAbsent: [nil] ]

    default [ ^default ]

    default: anObject [ default := anObject ]

    isInheritable [ ^self class isInheritable ]

    installValue: anObject intoForked: newProcess from: ownerProcess [
        "A subclass may give the new process something else, such as a copy."
        newProcess localAt: self put: anObject
    ]

    "Private"

    store: anObject [
        "A process that was terminated halfway through this would unwind with broken variables."
        <atomic>
        anObject
            ifNil: [Processor activeProcess removeLocal: self]
            ifNotNil: [Processor activeProcess localAt: self put: anObject].
        ^anObject
    ]
]
