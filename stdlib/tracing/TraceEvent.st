Object subclass: TraceEvent [
    "One firing of a probe. An argument is an Integer, a String or, for dtrace's data, a ByteArray.

     (DTrace trace: 'dtrace_*' during: [DTrace event: #a with: 7 with: '']) first at: #number >>> 7"
    | probe time isCut names values |

    probe [
        "Answer the probe's name, as a Symbol."
        ^probe
    ]

    time [
        "Answer when it fired, on the scale of `Time nanosecondClock`."
        ^time
    ]

    pid [
        "Answer the pid of the process, or 0 for the VM itself."
        ^values first
    ]

    at: name [
        <hidden>
        ^self at: name ifAbsent: [KeyNotFound signalFor: name]
    ]

    at: name ifAbsent: aBlock [ ^values at: (names indexOf: name ifAbsent: [^aBlock value]) ]

    arguments [
        "Answer the arguments after the pid, by name and in order."
        | arguments |
        arguments := OrderedDictionary new.
        2 to: names size do: [:index | arguments at: (names at: index) put: (values at: index)].
        ^arguments
    ]

    isCut [
        "Answer whether an argument was too long to be kept whole."
        ^isCut
    ]

    printOn: aStream [
        Process print: self pid on: aStream.
        aStream space; nextPutAll: probe.
        self arguments keysAndValuesDo: [:name :value |
            aStream space; nextPutAll: name; nextPut: $=; print: value].
        isCut ifTrue: [aStream nextPutAll: ' (cut)']
    ]

    "Private"

    setFields: anArray [
        probe := anArray at: 1.
        time := anArray at: 2.
        isCut := anArray at: 3.
        names := anArray at: 4.
        values := anArray at: 5
    ]
]
