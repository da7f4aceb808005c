"What goes wrong outside a test's own process is a defect too, unless the test expects it."
"options: --virtual-clock"

verdictsOf := [:class |
    class suite run outcomes do: [:each |
        Transcript showCr: each test selector , ' ' , each verdict]].
Log level: #off.

TestCase subclass: Failing [
    testAsserts [ [self assert: false] fork ]
    testCasts [ (Service named: #s workers: 1) on: #it do: [1 / 0]; start; cast: #it; stop ]
    testErrs [ [[1 / 0] spawn join] fork join ]
    testExits [ Smalltalk exit: 0 ]
    testExpectsAnother [ self expectProcessFailure: NotFound. [1 / 0] fork ]
    testExpectsInVain [ self expectProcessFailure: ZeroDivide ]
    testGivesUp [ Supervisor new maxRestarts: 0 within: 1 second; child: #brief do: []; start ]
    testLeaves [ [1 second wait. self fail] fork ]
    testOutlasts [ 2 seconds wait. self assert: (Process named: #brief) isNil ]
    testPromises [ [1 / 0] promise ]
    testSkips [ [1 / 0] fork. self skip ]
    testSwallows [ [[self fail] on: UnhandledError do: [nil]] fork ]
]
verdictsOf value: Failing.
"=> testAsserts failure"
"=> testCasts error"
"=> testErrs error"
"=> testExits failure"
"=> testExpectsAnother error"
"=> testExpectsInVain failure"
"=> testGivesUp failure"
"=> testLeaves failure"
"=> testOutlasts passed"
"=> testPromises error"
"=> testSkips error"
"=> testSwallows failure"
"stderr: The supervisor gave up"

TestCase subclass: Passing [
    testAsks [ self should: [[1 / 0] promise value] raise: ZeroDivide ]
    testEnds [ [Process receive] fork terminate. [Process receive] fork exit: #kill ]
    testExpects [ self expectProcessFailure: ZeroDivide. 2 timesRepeat: [[1 / 0] fork] ]
    testIsKnown [ <expectedFailure> [1 / 0] fork ]
]
verdictsOf value: Passing.
"=> testAsks passed"
"=> testEnds passed"
"=> testExpects passed"
"=> testIsKnown expectedFailure"

TestCase subclass: Untidy [
    testSkips [ self skip ]
    tearDown [ 1 / 0 ]
]
verdictsOf value: Untidy.  "=> testSkips error"

"Once the tests are over, the program may end."
Smalltalk exit: 3.  "exit: 3"
