Object subclass: Base [
    size [ ^1 ]
    + other [ ^#base ]
    ifNil: aBlock [ ^#sent ]
    a: a b: b c: c d: d [ ^{a. b. c. d} ]
]
Base subclass: Derived [
    size [ ^super size + 1 ]
    + other [ ^#derived ]
    cascadeToSuper [ ^super size; + 1 ]
    superInBlock [ ^[super size] value ]
    superIfNil [ ^super ifNil: [1] ]
    ==> other [ ^other ]
    größe [ ^3 ]
]

"Unary binds tighter than binary, and binary than keyword."
(2 + 3 negated * 4 max: -1 abs - 9) printNl.  "=> -4"
x := 5.
(x -1) printNl.  "=> 4"
(x*-1) printNl.  "=> -5"
(3 + 4; * 10) printNl.  "=> 30"
(3 abs; negated + 1 max: -9) printNl.  "=> -2"

object := Derived new.
object size printNl.  "=> 2"
object cascadeToSuper printNl.  "=> #base"
object superInBlock printNl.  "=> 1"
object superIfNil printNl.  "=> #sent"
(object ==> object größe) printNl.  "=> 3"
(object a: 1 b: (object a: 2 b: 3 c: 4 d: 5) c: object size d: x) printNl.  "=> #(1 #(2 3 4 5) 2 5)"

"A long chain is compiled in parts."
(0 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1
    + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1
    + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1
    + 1; - 9) printNl.  "=> 60"
