"A failed assertion counts unless a handler was meant for it."
"options: --virtual-clock"

TestCase subclass: Hidden [
    testExits [ [Smalltalk exit: 0] on: Exception do: [] ]
    testForks [ [[self fail] on: Exception do: []] fork join ]
    testResumes [ [self assert: false description: 'no' resumable: true] on: Exception do: [:it | it resume] ]
    testReturns [ [self assert: 1 equals: 2] on: Exception do: [] ]
    testSkips [ [self fail] on: Exception - Error do: []. self skip ]
]
outcomes := Hidden suite run outcomes.
(outcomes collect: [:each | each verdict] as: Array) printNl.  "=> #(#failure #failure #failure #failure #failure)"
(outcomes at: 4) problems first text displayNl.  "=> Got 1 instead of 2. (caught by a handler for any Exception)"

TestCase subclass: Meant [
    testGenerates [ self should: [(Generator on: [:it | self fail]) next] raise: TestFailure ]
    testNames [ [self fail] on: Error , TestFailure do: [] ]
    testPasses [ [[self fail] on: Exception do: [:it | it pass]] on: TestFailure do: [] ]
    testRaises [ self should: [self fail] raise: Exception ]
    testTells [ self expectProcessFailure: TestFailure. [[self fail] on: Exception do: [:it | it pass]] fork join ]
]
Meant suite run passedCount printNl.  "=> 5"

"One that is passed on is reported once."
TestCase subclass: Passed [ testIt [ [self fail] on: Exception do: [:it | it pass] ] ]
(Passed run: #testIt) outcomes first problems size printNl.  "=> 1"
