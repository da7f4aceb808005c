ProcessLocalVariable subclass: CurrentExecutionEnvironment [
    "The environment that has been activated in this process, or else that of the test that is running.

     CurrentExecutionEnvironment value isTest >>> false"

    CurrentExecutionEnvironment class >> isInheritable [ ^true ]

    CurrentExecutionEnvironment class >> activate: anEnvironment for: aBlock [
        | before |
        self value == anEnvironment ifTrue: [^aBlock value].
        before := self soleInstance valueOrNil.
        ^[self value: anEnvironment. anEnvironment activated. aBlock value]
            ensure: [self value: before. anEnvironment deactivated]
    ]

    CurrentExecutionEnvironment class >> restoreDefault [ self value: DefaultExecutionEnvironment instance ]
    CurrentExecutionEnvironment class >> runTestCase: aTestCase [ self value runTestCase: aTestCase ]

    default [ ^TestWatchdog current ifNil: [DefaultExecutionEnvironment instance] ifNotNil: [:watchdog | watchdog environment] ]

    installValue: anEnvironment intoForked: newProcess from: ownerProcess [
        super installValue: anEnvironment intoForked: newProcess from: ownerProcess.
        anEnvironment prepareForNewProcess: newProcess
    ]
]
