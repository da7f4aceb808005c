"no stress: it runs a dozen processes against a time limit"
TestCase subclass: Mixed [
    expectedFailures [ ^#(testListed) ]
    testPasses [ self assert: true ]
    testFails [ self assert: false ]
    testErrs [ 1 / 0 ]
    testSkips [ self skip. self fail ]
    testListed [ self fail ]
    testMarked [ <expectedFailure> 1 / 0 ]
    testMended [ <expectedFailure> ]
    checkByPragma [ <test> ]
    testHelper: argument [ self fail ]
]
result := Mixed suite run.
result printNl.  "=> 7 ran, 2 passed, 1 skipped, 2 expected failures, 1 failures, 1 errors, 1 passed unexpected"
result errors asArray printNl.  "=> an Array(Mixed>>#testErrs)"
(Mixed run: #testPasses) hasPassed printNl.  "=> true"

"Tests are inherited from an abstract class, or by a class that has none."
TestCase subclass: Base [
    Base class >> isAbstract [ ^self == Base ]
    testBase [ ]
]
Base subclass: Child [ testChild [ ] ]
Child subclass: Grandchild [ testGrandchild [ ] ]
Child subclass: Variant [ ]
Child allTestSelectors printNl.  "=> #(#testBase #testChild)"
Grandchild allTestSelectors printNl.  "=> #(#testGrandchild)"
Variant allTestSelectors printNl.  "=> #(#testBase #testChild)"
Base suite run runCount printNl.  "=> 5"

"A resource is set up once, after what it needs, and torn down before it."
TestResource subclass: Disk [
    setUp [ 'disk up' displayNl ]
    tearDown [ 'disk down' displayNl ]
]
TestResource subclass: Database [
    Database class >> resources [ ^{Disk} ]
    setUp [ 'database up' displayNl ]
    tearDown [ 'database down' displayNl ]
]
TestCase subclass: Queries [
    Queries class >> resources [ ^{Database} ]
    testA [ self assert: Database current notNil ]
    testB [ self fail ]
    tearDown [ self selector displayNl ]
]
Queries suite run.
"=> disk up"
"=> database up"
"=> testA"
"=> testB"
"=> database down"
"=> disk down"

ParametrizedTestCase subclass: Grid [
    | x y |
    Grid class >> testParameters [
        ^ParametrizedTestMatrix new
            addCase: {#x -> [1]};
            addCase: {#x -> 2};
            forSelector: #y addOptions: #(0 3);
            yourself
    ]
    x: n [ x := n ]
    y: n [ y := n ]
    testShow [ (x @ y) printNl ]
]
Grid suite run tests last printNl.
"=> (1@0)"
"=> (1@3)"
"=> (2@0)"
"=> (2@3)"
"=> Grid>>#testShow(x: 2, y: 3)"

"No test can stop the others."
TestCase subclass: Unruly [
    testSpins [ self timeLimit: 20 milliSeconds. [] repeat ]
    testWaits [ self timeLimit: 20 milliSeconds. Semaphore new wait ]
    testRecurses [ self testRecurses ]
    testTerminates [ Processor activeProcess terminate ]
    testZzz [ ]
]
(Unruly suite run outcomes collect: [:each | each verdict]) asArray printNl.
"=> #(#error #error #error #error #passed)"
