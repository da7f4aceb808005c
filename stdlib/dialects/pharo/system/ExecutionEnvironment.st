Object subclass: ExecutionEnvironment [
    "What code runs under: a test, or nothing in particular. Libraries keep state for each, as mocks do."

    beActiveDuring: aBlock [ ^CurrentExecutionEnvironment activate: self for: aBlock ]
    activated [ ]
    deactivated [ ]
    prepareForNewProcess: aProcess [ ]
    runTestCase: aTestCase [ aTestCase runCase ]
    isTest [ ^false ]

    beActive [ CurrentExecutionEnvironment value: self ]
]
