Object subclass: DebugReferences [
    "The numbers by which an editor knows frames and values, and what it is shown of them. A frame is
     kept as its stop and its index, and a value in an Array. No number is used twice."
    | entries lastNumber |

    initialize [
        entries := Dictionary new.
        lastNumber := 0
    ]

    add: anEntry [
        entries at: (lastNumber := lastNumber + 1) put: anEntry.
        ^lastNumber
    ]

    at: number [ ^entries at: number ifAbsent: [DebugError signal: 'That was of a process that has gone on'] ]

    frameAt: number [ ^(self at: number) in: [:it | it key frames at: it value] ]

    forgetAll [ entries removeAll ]

    scopesOf: number [
        self frameAt: number.
        ^{{#name -> 'Variables'. #presentationHint -> #locals. #variablesReference -> number. #expensive -> false}
            asDictionary}
    ]

    variablesOf: number filter: filter start: start count: count [
        "An editor that does not ask for pages gets the first thousand."
        | parts first last printer |
        (self at: number) isArray ifFalse: [^self variablesOfFrame: (self frameAt: number)].
        parts := ValueParts of: (self at: number) first.
        first := start + (filter = 'indexed' ifTrue: [parts fieldCount + 1] ifFalse: [1]).
        last := first - 1 + (count = 0 ifTrue: [1000] ifFalse: [count min: 10000]).
        filter = 'named' ifTrue: [last := last min: parts fieldCount].
        printer := SafePrinter new.
        ^(parts from: first count: last - first + 1) collect: [:each | self variable: each key value: each value by: printer]
    ]

    evaluate: code in: frameOrNil [
        "An editor has no Ctrl-C, so there is a time limit."
        | job |
        frameOrNil ifNotNil: [
            ^((self at: frameOrNil) in: [:it | it key evaluate: code inFrame: it value within: 5000]) checkedValue].
        job := DebugJob on: [Smalltalk compiler evaluate: (DebugFrame checked: code)].
        [Debugger unwatched: [job run]] spawnNamed: 'evaluate'.
        ^(job awaitWithin: 5000) checkedValue
    ]

    set: name of: number to: code [
        "The code for a part of a value sees no frame."
        | value |
        (self at: number) isArray ifFalse: [^self evaluate: name , ' := ' , code in: number].
        value := self evaluate: code in: nil.
        (ValueParts of: (self at: number) first) atLabel: name put: value.
        ^value
    ]

    describe: anObject as: key [ ^self describe: anObject as: key by: SafePrinter new ]

    "Private"

    variablesOfFrame: aFrame [
        | printer |
        printer := SafePrinter new.
        ^(aFrame isOfScript ifTrue: [#()] ifFalse: [{{#self. aFrame receiver}}]) , aFrame variables , aFrame scriptVariables
            collect: [:each |
                each size = 2
                    ifTrue: [self variable: each first value: each last by: printer]
                    ifFalse: [{#name -> each first. #value -> '(no value here)'. #variablesReference -> 0} asDictionary]]
    ]

    variable: name value: anObject by: printer [
        ^((self describe: anObject as: #value by: printer) copyWith: #name -> name) asDictionary
    ]

    describe: anObject as: key by: printer [
        | class isCollection hasParts size |
        class := DebugMirror classOf: anObject.
        isCollection := (class includesBehavior: Collection) and: [(class includesBehavior: String) not].
        hasParts := isCollection or: [(DebugMirror fieldsOf: anObject) notEmpty].
        size := isCollection ifTrue: [printer value: [anObject size asInteger] ifFailed: [:problem | 0]] ifFalse: [0].
        ^{key -> (printer print: anObject limit: 500).
          #type -> class name.
          #variablesReference -> (hasParts ifTrue: [self add: {anObject}] ifFalse: [0]).
          #indexedVariables -> size}
    ]
]
