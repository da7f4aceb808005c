TestCase extend [
    executionEnvironment [ ^CurrentExecutionEnvironment value ]
    executionProcessMonitor [ ^self executionEnvironment processMonitor ]
    skipOnPharoCITestingEnvironment [ ]
]
