Object subclass: OSEnvironment [
    "The environment variables, with the protocol of a Dictionary.

     It starts as a copy of the program's. Changes stay in this VM, because setenv(3) is unsafe
     while another thread, or another VM, may be reading.

     (OSEnvironment current at: 'no such variable' ifAbsent: [0]) >>> 0"
    | variables |
    Current := nil.

    OSEnvironment class >> current [
        <atomic>
        ^Current ifNil: [Current := self new]
    ]

    initialize [
        variables := Dictionary new.
        self inherited do: [:each |
            variables at: (each copyUpTo: $=) ifAbsentPut: [each copyAfter: $=]]
    ]

    "Reading"

    at: name [ ^variables at: name ]
    at: name ifAbsent: aBlock [ ^variables at: name ifAbsent: aBlock ]
    at: name ifPresent: aBlock [ ^variables at: name ifPresent: aBlock ]

    at: name ifPresent: presentBlock ifAbsent: absentBlock [
        ^variables at: name ifPresent: presentBlock ifAbsent: absentBlock
    ]

    getEnv: name [ ^self at: name ifAbsent: [nil] ]
    includesKey: name [ ^variables includesKey: name ]
    keys [ ^variables keys ]
    values [ ^variables values ]
    associations [ ^self asDictionary associations ]
    size [ ^variables size ]
    do: aBlock [ variables do: aBlock ]
    keysDo: aBlock [ variables keysDo: aBlock ]
    valuesDo: aBlock [ variables do: aBlock ]
    keysAndValuesDo: aBlock [ variables keysAndValuesDo: aBlock ]
    associationsDo: aBlock [ self associations do: aBlock ]
    asDictionary [ ^variables copy ]

    "Changing"

    at: name put: aString [
        (name isString and: [name notEmpty and: [(name includes: $=) not]]) ifFalse: [
            ^self error: name printString, ' cannot be the name of an environment variable'].
        aString isString ifFalse: [
            ^self error: 'An environment variable holds a String, not ', aString printString].
        ^self changeBy: [:copy | copy at: name asString put: aString]
    ]

    at: name ifAbsentPut: aBlock [ ^self at: name ifAbsent: [self at: name put: aBlock value] ]
    setEnv: name value: aString [ ^self at: name put: aString ]
    removeKey: name [ ^self changeBy: [:copy | copy removeKey: name ifAbsent: [nil]] ]
    removeKey: name ifAbsent: aBlock [ ^(self removeKey: name) ifNil: [aBlock value] ]
    unsetEnv: name [ ^self removeKey: name ]

    "Private"

    changeBy: aBlock [
        "Another process may be halfway through reading the variables, so they are replaced."
        <atomic>
        variables := variables copy.
        ^aBlock value: variables
    ]

    inherited [
        <primitive: 'platformEnvironment'>
        ^self primitiveFailed
    ]
]
