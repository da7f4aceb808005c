"A number of any kind reads back from what it prints and stores. Each law prints its exceptions."
"no stress: thousands of cases"

random := Random seed: 13.
anInteger := [
    (random nextInteger: 1 << (#(3 30 60 61 64 300 3000) atRandom: random))
        * (#(1 -1) atRandom: random)].
aFloat := [Float fromIEEE64BitWord: (random nextInteger: 1 << 64) - 1].
aDecimal := [ | places |
    places := (random nextInteger: 12) - 1.
    anInteger value / (10 raisedTo: places) asScaledDecimal: places].
edges := {0. 0.0. -0.0. Float fmin. Float fmax. Float fminNormalized. Float infinity.
    Float negativeInfinity. 1.0e6. 1.0e23. SmallInteger minVal. SmallInteger maxVal + 1. -0.01s2}.
numbers := edges , ((1 to: 100) flatCollect: [:each |
    {anInteger value. anInteger value / anInteger value. aDecimal value. aFloat value.
     random next * 1000}]) reject: #isNaN.

same := [:a :b | a = b and: [a class == b class and: [a printString = b printString]]].
check := [:samples :readBack |
    (samples reject: [:each | same value: each value: (readBack value: each)]) printNl].
evaluate := [:text | Smalltalk compiler evaluate: text].

check value: numbers value: [:each | each printString asNumber].  "=> #()"
check value: numbers value: [:each | each displayString asNumber].  "=> #()"
check value: numbers value: [:each | (each asString , ' units') asNumber].  "=> #()"
check value: numbers value: [:each | evaluate value: each printString].  "=> #()"
check value: numbers value: [:each | evaluate value: each storeString].  "=> #()"
{Float nan printString asNumber isNaN. (evaluate value: Float nan storeString) isNaN} printNl.
"=> #(true true)"

inAnyBase := numbers reject: [:each | each class == ScaledDecimal].
stored := [:number | number storeStringBase: (random nextIntegerBetween: 2 and: 36)].
check value: inAnyBase value: [:each | (stored value: each) asNumber].  "=> #()"
check value: inAnyBase value: [:each | evaluate value: (stored value: each)].  "=> #()"

"A decimal that prints rounded is stored exactly, wherever it is."
thirds := (1 to: 20) collect: [:each | aDecimal value + (1 / 3)].
check value: thirds value: [:each | evaluate value: each storeString].  "=> #()"
check value: (thirds collect: [:each | each @ -1]) value: [:each | evaluate value: each storeString].
"=> #()"
check
    value: (thirds collect: [:each | 0 @ 0 corner: each abs @ 1])
    value: [:each | evaluate value: each storeString].  "=> #()"
check
    value: (thirds collect: [:each | each to: each + 2])
    value: [:each | evaluate value: each storeString].  "=> #()"

"However long it is."
20000 factorial printString size printNl.  "=> 77338"
n := 7 raisedTo: 70000.
{n printString asInteger = n. (1 / n) printString asNumber * n} printNl.  "=> #(true 1)"
n := 10 raisedTo: 60000.
({n asString. n displayString. '{1}' format: {n}. String streamContents: [:out | out << n].
  n storeString. '' join: {n}. {n} asCommaString} collect: #size) asSet printNl.  "=> a Set(60001)"
