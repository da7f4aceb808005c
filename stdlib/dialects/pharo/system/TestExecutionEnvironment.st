ExecutionEnvironment subclass: TestExecutionEnvironment [
    "One test's. It is also what Pharo calls the process monitor."
    | watchdog testCase mainTestProcess forkedProcesses |

    TestExecutionEnvironment class >> currentFailures [ ^Dictionary new ]

    setWatchdog: aTestWatchdog process: aProcess [
        watchdog := aTestWatchdog.
        testCase := aTestWatchdog outcome test.
        mainTestProcess := aProcess
    ]

    isTest [ ^true ]
    testCase [ ^testCase ]
    mainTestProcess [ ^mainTestProcess ]
    isMainTestProcess: aProcess [ ^aProcess == mainTestProcess ]
    maxTimeForTest: aDuration [ watchdog timeLimit: aDuration ]
    forkedProcesses [
        "What a library adds here is terminated when the test is over."
        ^forkedProcesses
    ]

    processMonitor [ ^self ]

    allowTestWithBackgroundFailures [ watchdog outcome tolerate: Exception ]
    passBackgroundFailures [ self allowTestWithBackgroundFailures ]
    disable [ self allowTestWithBackgroundFailures ]

    "A test may always leave processes behind."

    allowTestToLeaveProcesses [ ]
    disableProcessesTermination [ ]
    terminateProcessesAfterTest [ ]

    initialize [ forkedProcesses := OrderedCollection new ]
    testCase: aTestCase [ testCase := aTestCase ]

    deactivated [ forkedProcesses copy do: [:each | each isTerminated ifFalse: [each terminate]] ]
]
