Object subclass: Length [
    | metres |
    metres: aNumber [ metres := aNumber ]
    closeTo: aNumber precision: margin [ ^metres closeTo: aNumber precision: margin ]
]
passes := [:block | [block value: TestCase new. true] on: TestFailure do: [:failure | false]].

(passes value: [:test | test assert: (Length new metres: 0.1 + 0.2) closeTo: 0.3]) printNl.
"=> true"
(passes value: [:test | test deny: (Length new metres: 0.1) closeTo: 0.3]) printNl.   "=> true"

(passes value: [:test | test assert: 3.14159 closeTo: Float pi]) printNl.             "=> false"
Float defaultComparisonPrecision: 0.0001.
(passes value: [:test | test assert: 3.14159 closeTo: Float pi]) printNl.             "=> true"
