"An interval includes its elements, and keeps them when it is reversed or shifted."
"no stress: thousands of cases"

steps := 0 to: 1.7 by: 0.1.
{steps includes: steps last. (steps indexOf: steps last) = steps size} printNl.  "=> #(true true)"
{(1 to: 10) includes: 3.0. (1 to: 10) includes: 3.00000000001. (0 to: 1 by: 0.1) includes: 0.35.
 steps includes: Float nan. steps includes: 'x'} printNl.  "=> #(true false false false false)"
{(1 to: 5) reversed. (1 to: 3) + (1 / 2). (1 to: 3.5) - 1} printNl.
"=> {(5 to: 1 by: -1). ((3/2) to: (7/2)). (0 to: 2)}"

random := Random seed: 13.
small := [(random nextInteger: 200) * (#(1 -1) atRandom: random)].
kinds := {small. [small value / 7]. [small value / 10.0]. [small value * 0.01s2].
    [small value * 1.0e7 + random next]. [small value * 1.0e-9]. [small value << 70]}.
aNumber := [(kinds atRandom: random) value].
intervals := OrderedCollection new.
[intervals size < 600] whileTrue: [ | start step interval |
    start := aNumber value.
    step := aNumber value.
    interval := start to: (random nextInteger: 20) - 2 * step + start by: step.
    interval size < 40 ifTrue: [intervals add: interval]].
check := [:law | (intervals reject: law) asArray printNl].

check value: [:each | each allSatisfy: [:element | each includes: element]].  "=> #()"
check value: [:each |
    each allSatisfy: [:element | (each indexOf: element) = (each asArray indexOf: element)]].
"=> #()"
check value: [:each | each reversed asArray = each asArray reversed].  "=> #()"
check value: [:each | each allSatisfy: [:element | each reversed includes: element]].  "=> #()"
check value: [:each | | shift |
    shift := aNumber value.
    (each + shift) asArray = (each asArray + shift) and: [(each - shift) size = each size]].
"=> #()"
check value: [:each | each = each asArray and: [each hash = each asArray hash]].  "=> #()"
check value: [:each | (Smalltalk compiler evaluate: each storeString) = each].  "=> #()"
check value: [:each |
    each asArray = (Array streamContents: [:out |
        each start to: each stop by: each increment do: [:element | out nextPut: element]])
        or: [each increment isFloat not]].
"=> #()"

"A long interval hashes as its elements do, without visiting them."
({1 to: 300. -300 to: -1. -400 to: 500 by: 3. 600 to: -600 by: -4. 0 to: -300 by: -1. -1 to: 250.5.
    SmallInteger maxVal - 250 to: SmallInteger maxVal. SmallInteger maxVal - 250 to: SmallInteger maxVal + 1}
        reject: [:each | each hash = each asArray hash]) printNl.  "=> #()"
{1 to: 10 ** 15. 1 to: 10 ** 15 + (1 / 2). 1 to: 10 ** 15 - 1} asSet size printNl.  "=> 2"
{(1 to: 1 by: 2) = (1 to: 1). (1 to: 0) = (5 to: 4). (1 to: 2) = (1 to: 3 by: 2)} printNl.
"=> #(true true false)"
