t := TestAsserter new.
check := [:block | ([block value. 'ok'] on: TestFailure do: [:it | it messageText]) displayNl].

check value: [t assert: true; assert: [true]; deny: false; should: [true]; shouldnt: [false]].  "=> ok"
check value: [t assert: false].  "=> Assertion failed"
check value: [t deny: true description: ['lazy']].  "=> lazy"
check value: [t assert: 'a' equals: 'b'].  "=> Got 'a' instead of 'b'."
check value: [t deny: 1 equals: 1.0].  "=> Got 1 instead of anything else."
check value: [t assert: 'a' copy identicalTo: 'a'].  "=> Got 'a' instead of the very object 'a'."
check value: [t deny: #a identicalTo: #a].  "=> Got #a instead of another object."
check value: [t assert: 0.1 + 0.2 closeTo: 0.3; deny: 1 closeTo: 2].  "=> ok"
check value: [t assert: 1 closeTo: 2 precision: 0.25].  "=> Got 1 instead of 2 +/- 0.25."
check value: [t assertEmpty: #(1)].  "=> Got #(1) instead of an empty collection."
check value: [t denyEmpty: ''].  "=> Got '' instead of some elements."
check value: [t assertCollection: #(1 2 2) hasSameElements: #(2 1) asSet].  "=> ok"
check value: [t assertCollection: #(1 2) hasSameElements: #(2 3)].
"=> Got #(1 2) instead of #(2 3)."
"=> Missing: #(3)"
"=> Extra: #(1)"
check value: [t assertCollection: #(1 2) includesAll: #(2); denyCollection: #(1) includesAny: #(2)].  "=> ok"
check value: [t should: [1 / 0] raise: ZeroDivide; shouldnt: [1] raise: Error].  "=> ok"
check value: [t should: [1] raise: ZeroDivide].  "=> Expected ZeroDivide, but it was not signalled."
check value: [t should: [t error: 'a'] raise: Error withExceptionDo: [:e | t assert: e messageText equals: 'b']].
"=> Got 'a' instead of 'b'."
check value: [t should: [t error: 'abc'] raise: Error whoseDescriptionIncludes: 'x' description: 'no x'].  "=> no x"
check value: [t should: [Semaphore new wait] notTakeMoreThanMilliseconds: 1. 1].
"=> The block took longer than 0:00:00:00.001"

"A handler of errors does not hide a failure."
check value: [[t fail: 'seen'] on: Error do: [:error | nil]].  "=> seen"
