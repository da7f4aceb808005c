Object subclass: AbstractService [
    "Something that answers named operations, in this VM or in another."
    | name |

    name [ ^name ]

    call: operation [
        <hidden>
        ^self call: operation with: nil
    ]

    call: operation with: argument [
        "Wait for the answer. An error in the handler is signalled here."
        <hidden>
        ^self call: operation with: argument timeout: nil
    ]

    call: operation with: argument timeout: aDuration [
        "Signal TimedOut if no answer comes in time. The work goes on."
        ^self subclassResponsibility
    ]

    cast: operation [
        <hidden>
        self cast: operation with: nil
    ]

    cast: operation with: argument [
        "Do not wait. An error in the handler goes to the log."
        self subclassResponsibility
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: name; nextPut: $)
    ]

    "Private"

    setName: aString [
        <hidden>
        name := self checkedName: aString.
        ((name includes: $.) or: [name == #http]) ifTrue: [
            InvalidArgument signal:
                'A service''s name has no dot, and #http is taken, so it cannot be ' , name printString]
    ]

    checkedName: aString [
        "A name must fit a URL, a metric and a model file."
        <hidden>
        (aString isString and: [aString notEmpty and: [
            aString allSatisfy: [:each | each isAlphaNumeric or: ['_-:.' includes: each]]]])
                ifTrue: [^aString asSymbol].
        ^InvalidArgument signal: 'A name has letters, digits, _, - and :, unlike ' , aString briefDescription
    ]

    checkedTimeout: aDuration [
        <hidden>
        (aDuration isNil or: [aDuration respondsTo: #asDelay]) ifTrue: [^aDuration].
        ^InvalidArgument signal: 'A time-out is a Duration or nil, not ' , aDuration briefDescription
    ]

    logFailure: anException of: operation [
        Log error: name , '.' , operation , ' failed: ' , anException safeDescription
    ]
]
