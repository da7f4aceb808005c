Object subclass: FlightRecorder [
    "Once started, keeps the scheduler's last events. They go to standard error when the program
     fails with status 1, as on a deadlock or a fatal error. The flag --flight-recorder starts it too.

     FlightRecorder start isOn >>> true"

    FlightRecorder class >> start [
        "Keep the last 256 events, unless it is on already."
        <primitive: 'flightRecorderStart'>
        ^self primitiveFailed
    ]

    FlightRecorder class >> startKeeping: eventCount [
        "Start afresh, with room for that many."
        <primitive: 'flightRecorderKeep'>
        <hidden>
        ^InvalidArgument signal:
            'The flight recorder keeps 0 to 1000000 events, not ' , eventCount briefDescription
    ]

    FlightRecorder class >> stop [ self startKeeping: 0 ]

    FlightRecorder class >> isOn [
        <primitive: 'flightRecorderIsOn'>
        ^self primitiveFailed
    ]

    FlightRecorder class >> report [
        "Answer a heading, and a line for each event, oldest first."
        self isOn ifTrue: [^self lines].
        ^'The flight recorder is off. `FlightRecorder start` switches it on' , String lf
    ]

    FlightRecorder class >> dump [ Transcript show: self report ]

    "Private"

    FlightRecorder class >> lines [
        | text |
        text := self textOrBytes.
        ^text isString ifTrue: [text] ifFalse: [text utf8Decoded]
    ]

    FlightRecorder class >> textOrBytes [
        <primitive: 'flightRecorderReport'>
        ^self primitiveFailed
    ]
]
