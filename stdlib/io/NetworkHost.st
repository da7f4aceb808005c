Object subclass: NetworkHost [
    "Turns the names of hosts into numeric addresses, IPv4 and IPv6, which are Strings. A look-up
     blocks only the process that asks.

     (NetworkHost addressesOf: '0:0:0:0:0:0:0:1') >>> #('::1')"
    Turns := nil.

    NetworkHost class >> addressesOf: name [
        "Answer at least one address, with the one that the system prefers first."
        ^self addressesOf: name until: nil
    ]

    NetworkHost class >> addressesOf: name timeout: aDuration [
        ^self addressesOf: name until: (Endpoint deadlineAfter: aDuration)
    ]

    NetworkHost class >> isAddress: aString [
        "(NetworkHost isAddress: 'localhost') >>> false"
        ^(self numericAddress: aString) notNil
    ]

    "Private"

    NetworkHost class >> addressesOf: name until: deadline [
        | report |
        (self numericAddress: name) ifNotNil: [:address | ^{self check: address from: name}].
        self checkName: name.
        report := self inTurnBy: deadline do: [self reportOn: name until: deadline].
        report ifNil: [
            ^ConnectionTimedOut signal:
                'Cannot find the host ' , name printString , ': The time allowed has run out'].
        report first = $! ifTrue: [^self cannotFind: name because: report allButFirst].
        ^report lines removeDuplicates asArray
    ]

    NetworkHost class >> reportOn: name until: deadline [
        deadline ifNil: [^self primLookUp: name].
        ^[self primLookUp: name]
            valueWithin: (deadline - Time nanosecondClock max: 0) nanoSeconds onTimeout: [nil]
    ]

    NetworkHost class >> inTurnBy: deadline do: aBlock [
        "Each look-up takes a thread, so only a few run at once. Answer nil at the deadline."
        | hasTurn |
        hasTurn := false.
        ^[[hasTurn := self turns waitUntil: deadline] valueUnpreemptively.
          hasTurn ifTrue: [aBlock value]]
            ensure: [hasTurn ifTrue: [self turns signal]]
    ]

    NetworkHost class >> turns [
        <atomic>
        Turns ifNil: [
            Turns := Semaphore new.
            16 timesRepeat: [Turns signal]].
        ^Turns
    ]

    NetworkHost class >> checkName: name [
        name isString ifFalse: [
            ^InvalidArgument signal: 'A host is named by a String, not ' , name briefDescription].
        (name isEmpty or: [name anySatisfy: [:each | each codePoint <= 32]]) ifTrue: [
            self cannotFind: name
                because: 'A name cannot be empty, or hold a space or a control character']
    ]

    NetworkHost class >> check: address from: name [
        "The system reads 010 as octal, which whoever padded it did not mean."
        ((name includes: $:) or: [(name substrings: '.') noneSatisfy: [:each |
            each isAllDigits and: [each first = $0 and: [each asInteger > 7]]]]) ifTrue: [^address].
        ^self cannotFind: name because: 'A number that starts with 0 may be octal or decimal'
    ]

    NetworkHost class >> checkPort: port [
        (port isInteger and: [port between: 0 and: 65535]) ifFalse: [
            InvalidArgument signal:
                'A port is an Integer from 0 to 65535, not ' , port briefDescription]
    ]

    NetworkHost class >> cannotFind: name because: reason [
        ^NameLookupFailure signal: 'Cannot find the host ' , name printString , ': ' , reason
    ]

    NetworkHost class >> fail: refusal doing: action address: address port: port [
        | error |
        error := OSError for: refusal.
        ^(NetworkError classFor: error) signal:
            'Cannot ' , action , ' ' , (self describe: address port: port) , ': ' , error reason
    ]

    NetworkHost class >> describe: address port: port [
        "(NetworkHost describe: '::1' port: 80) >>> '[::1]:80'"
        ^((address includes: $:) ifTrue: ['[' , address , ']'] ifFalse: [address])
            , ':' , port printString
    ]

    "Primitives"

    NetworkHost class >> numericAddress: aString [
        <primitive: 'hostNumericAddress'>
        ^nil
    ]

    NetworkHost class >> primLookUp: name [
        <primitive: 'hostLookUp'>
        ^self primitiveFailed
    ]

    NetworkHost class >> localEndOf: aHandle [
        <primitive: 'socketLocalEnd'>
        ^self primitiveFailed
    ]
]
