Object subclass: RemovedVariables [
    "The instance variables that a reload took from an object while one of its methods was running,
     or one of its blocks existed, and named them. That old code goes on using them here."

    ByObject := nil.

    RemovedVariables class >> keep: runsOfThree [
        "Each run is an object, the name of a variable, and its value."
        <atomic>
        ByObject ifNil: [ByObject := WeakIdentityKeyDictionary new].
        1 to: runsOfThree size by: 3 do: [:index |
            (ByObject at: (runsOfThree at: index) ifAbsentPut: [IdentityDictionary new])
                at: (runsOfThree at: index + 1) put: (runsOfThree at: index + 2)]
    ]

    RemovedVariables class >> named: aSymbol of: anObject [
        "Answer an Association of the name and the value, or nil."
        <atomic>
        ByObject ifNil: [^nil].
        ^(ByObject at: anObject ifAbsent: [^nil]) associationAt: aSymbol ifAbsent: [nil]
    ]
]
