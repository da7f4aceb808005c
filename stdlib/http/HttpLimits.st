Object subclass: HttpLimits [
    "How much of a server its clients may take up. Sizes are in bytes and times are Durations.
     A connection keeps the sizes that it started with.

     HttpServer new limits maxHeaderSize >>> 16384"
    | maxHeaderSize maxBodySize maxMessageSize maxUploadMemory maxConnections
      headerTimeout bodyTimeout idleTimeout handlerTimeout writeTimeout shutdownTimeout |

    initialize [
        self maxHeaderSize: 16 * 1024; maxBodySize: 8 * 1024 * 1024; maxConnections: 100000.
        self maxMessageSize: 1024 * 1024.
        self headerTimeout: 10 seconds; bodyTimeout: 20 seconds; idleTimeout: 60 seconds.
        self handlerTimeout: 60 seconds; writeTimeout: 30 seconds; shutdownTimeout: 10 seconds
    ]

    "Sizes"

    maxHeaderSize [ ^maxHeaderSize ]
    maxBodySize [ ^maxBodySize ]
    maxMessageSize [ ^maxMessageSize ]
    maxConnections [ ^maxConnections ]

    maxUploadMemory [
        "Answer how much all the bodies that are still arriving may hold together."
        ^maxUploadMemory ifNil: [Smalltalk maxHeap // 4 max: maxBodySize]
    ]

    maxHeaderSize: count [ maxHeaderSize := self class checkedCount: count atLeast: 1 ]
    maxBodySize: count [ maxBodySize := self class checkedCount: count atLeast: 0 ]
    maxMessageSize: count [ maxMessageSize := self class checkedCount: count atLeast: 0 ]
    maxUploadMemory: count [ maxUploadMemory := self class checkedCount: count atLeast: 0 ]
    maxConnections: count [ maxConnections := self class checkedCount: count atLeast: 1 ]

    "Times"

    headerTimeout: aDuration [ headerTimeout := self class checkedDelay: aDuration ]
    bodyTimeout: aDuration [ bodyTimeout := self class checkedDelay: aDuration ]
    idleTimeout: aDuration [ idleTimeout := self class checkedDelay: aDuration ]
    handlerTimeout: aDuration [ handlerTimeout := self class checkedDelay: aDuration ]
    writeTimeout: aDuration [ writeTimeout := self class checkedDelay: aDuration ]
    shutdownTimeout: aDuration [ shutdownTimeout := self class checkedDelay: aDuration ]

    handlerTimeout [ ^handlerTimeout ]

    sweepInterval [
        "Answer how often handlers are looked at. A time limit may be passed by twice this."
        ^Delay forMilliseconds: ((handlerTimeout delayDuration / 10 min: 1000) max: 1)
    ]

    "When each wait would end, if it started now"

    headerDeadline [ ^headerTimeout deadline ]
    bodyDeadline [ ^bodyTimeout deadline ]
    idleDeadline [ ^idleTimeout deadline ]
    writeDeadline [ ^writeTimeout deadline ]
    shutdownDeadline [ ^shutdownTimeout deadline ]

    "Checking"

    HttpLimits class >> checkedCount: count atLeast: least [
        (count isInteger and: [count >= least]) ifTrue: [^count min: SmallInteger maxVal].
        ^InvalidArgument signal: 'This limit is an integer of at least ' , least printString
            , ', not ' , count briefDescription
    ]

    HttpLimits class >> noTimeLimit [
        "What nil stands for. It is past the end of the clock, and every deadline stays a number."
        ^Duration days: 36500
    ]

    HttpLimits class >> checkedDelay: aDuration [
        aDuration ifNil: [^self noTimeLimit asDelay].
        (aDuration isKindOf: Duration) ifTrue: [^aDuration asDelay].
        ^InvalidArgument signal:
            'A time-out is a Duration, such as 5 seconds, not ' , aDuration briefDescription
    ]
]
