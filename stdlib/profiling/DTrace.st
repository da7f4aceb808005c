Object subclass: DTrace [
    "The guest's own probes. They cost next to nothing until a tracer listens.

     DTrace isOn >>> DTrace isOff not"

    DTrace class >> isOn [ ^is_dtrace_on() ]

    DTrace class >> isOff [ ^is_dtrace_off() ]

    DTrace class >> event: tag with: anInteger with: aString [
        "Fire the probe dtrace_event."
        <primitive: 'dtraceEvent'>
        <hidden>
        ^self error: 'event:with:with: takes a Symbol, a SmallInteger and a String'
    ]

    DTrace class >> adapted: service setting: aString from: before to: after [
        "Fire the probe model_adapt, for code that tunes a service while it runs."
        <primitive: 'probeModelAdapt'>
        <hidden>
        ^self error: 'adapted:setting:from:to: takes two Strings and two SmallIntegers'
    ]
]
