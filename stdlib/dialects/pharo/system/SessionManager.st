Object subclass: SessionManager [
    "Pharo's start-up and shut-down lists. A program starts once, by loading its classes, so a class
     is never sent startUp: from here. Each is sent shutDown: when the program ends in good order.

     SessionManager default currentSession == Smalltalk session >>> true"
    | names session |
    Default := nil.

    SessionManager class >> default [
        <atomic>
        ^Default ifNil: [Default := self new]
    ]

    initialize [
        names := OrderedCollection new.
        session := Object new
    ]

    currentSession [ ^session ]

    registerUserClassNamed: name [
        names isEmpty ifTrue: [
            ProgramEnd add: self.
            Smalltalk onShutdown: [self finish] stage: 2].
        names addIfNotPresent: name asSymbol
    ]

    registerUserClassNamed: name atPriority: priority [ self registerUserClassNamed: name ]
    registerSystemClassNamed: name [ self registerUserClassNamed: name ]
    registerSystemClassNamed: name atPriority: priority [ self registerUserClassNamed: name ]
    registerNetworkClassNamed: name [ self registerUserClassNamed: name ]
    registerToolClassNamed: name [ self registerUserClassNamed: name ]
    registerGuiClassNamed: name [ self registerUserClassNamed: name ]

    unregisterClassNamed: name [ names remove: name asSymbol ifAbsent: [nil] ]
    hasRegistered: name [ ^names includes: name asSymbol ]

    "For the end of the program"

    finish [
        [names isEmpty] whileFalse: [
            (Smalltalk classNamed: names removeLast) ifNotNil: [:class |
                [class shutDown: true] on: Error do: [:error |
                    Smalltalk writeError: (error stackReportHeaded: 'warning: ' , class name , ' failed to shut down: ' , error safeDescription)]]]
    ]

    reportLosses [ ^false ]
]
