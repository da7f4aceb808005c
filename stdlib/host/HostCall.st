Object subclass: HostCall [
    "The guest's half of calls between it and the C++ program that embeds the VM. Only the embedding
     API uses this.

     (HostCall outcomeOf: {3. #+. #(4)}) >>> #(7)"

    "From the host"

    HostCall class >> outcomeOf: request [
        "Make a send. Answer an Array of its value, or else of the exception that no handler wanted,
         its description and its report."
        <hidden>
        ^[{self send: (request at: 2) to: (request at: 1) with: (request at: 3)}]
            on: UnhandledError
            do: [:unhandled | unhandled asOutcome]
    ]

    HostCall class >> outcomeOfEnded: aProcess [
        <hidden>
        | reason text |
        reason := aProcess exitReason.
        text := 'the process was ended: ' , ([reason printString] on: Error do: [reason class name]).
        ^{reason. text. text , String lf}
    ]

    HostCall class >> elementsOf: anObject [
        <hidden>
        ^anObject isCollection ifTrue: [anObject asArray]
    ]

    "To the host"

    HostCall class >> function: index with: arguments [
        <primitive: 'hostCall'>
        <hidden>
        ^self primitiveFailed
    ]

    "Private"

    HostCall class >> send: selector to: receiver with: arguments [
        "This asks nothing of the receiver, which may be a proxy that has no perform:."
        <primitive: 'hostSend'>
        <hidden>
        ^self primitiveFailed
    ]
]
