"no stress: it builds thousands of values"
Object subclass: Sampler [
    | random |
    initialize [ random := Random seed: 3 ]
    below: limit [ ^(random nextInteger: limit) - 1 ]
    several: aBlock [ ^(1 to: (self below: 5)) collect: [:each | aBlock value] ]
    character [ ^Character value: (self below: (#(40 128 16rD000) atRandom: random)) ]
    string [ ^String withAll: (self several: [self character]) ]
    integer [ ^(7 raisedTo: (self below: 40)) - (self below: 100) ]
    float [ ^random next - 0.5 timesTwoPower: (self below: 2080) - 1060 ]
    constant [ ^#(nil true false '𝄞') atRandom: random ]
    value: depth [
        (depth = 0 or: [(self below: 4) = 0]) ifTrue: [
            ^self perform: (#(string integer float constant) atRandom: random)].
        (self below: 2) = 0 ifTrue: [^self several: [self value: depth - 1]].
        ^(self several: [self string -> (self value: depth - 1)]) asDictionary
    ]
]

sampler := Sampler new.
values := (1 to: 300) collect: [:each | sampler value: 4].
(values allSatisfy: [:each | (Json parse: (Json print: each)) = each]) printNl.        "=> true"
(values allSatisfy: [:each | (Json parse: (Json prettyPrint: each)) = each]) printNl.  "=> true"

"So does a decimal or a fraction that ends, when it is read exactly."
decimals := (1 to: 200) collect: [:each |
    sampler integer / (2 raisedTo: (sampler below: 30)) / (5 raisedTo: (sampler below: 30))].
decimals := decimals, (decimals collect: [:each | each asScaledDecimal: (sampler below: 40)]).
((Json parseExactly: (Json print: decimals)) = decimals) printNl.                      "=> true"

"No proper prefix of an array is JSON."
text := Json print: (values first: 5).
((0 to: text size - 1) allSatisfy: [:size |
    [Json parse: (text first: size). false] on: JsonSyntaxError do: [:error | true]]) printNl.
"=> true"

"The depth limit, on both sides."
report := [:block | block on: JsonError do: [:error | error messageText displayNl]].
nested := [:depth | (String new: depth withAll: $[), (String new: depth withAll: $])].
deepest := Json parse: (nested value: 1000).
(Json print: deepest) size printNl.                  "=> 2000"
report value: [Json parse: (nested value: 1001)].
"=> Bad JSON at line 1, column 1001: it nests more than 1000 deep"
report value: [Json print: {deepest}].               "=> JSON may not nest more than 1000 deep"
cycle := OrderedCollection new.
report value: [Json print: (cycle add: {cycle}; yourself)].
"=> JSON has no form for a structure that contains itself"

"The primitive writes what Smalltalk does, which alone prints prettily."
squeezed := [:json | json reject: [:each | each = Character space or: [each = Character lf]]].
plain := values select: [:each | (JsonWriter plainTextOf: each) notNil].
(plain size between: 100 and: 299) printNl.          "=> true"
(plain allSatisfy: [:each |
    (squeezed value: (Json print: each)) = (squeezed value: (Json prettyPrint: each))]) printNl.
"=> true"

"It leaves alone a cycle, and a dictionary that is not what it seems."
cycle := Array new: 1.
report value: [Json print: (cycle at: 1 put: cycle)].
"=> JSON has no form for a structure that contains itself"
({3. {3}. {3 @ 4}} collect: [:table |
    JsonWriter plainTextOf: (Dictionary new instVarNamed: #array put: table; yourself)]) printNl.
"=> #(nil nil nil)"
