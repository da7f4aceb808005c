"no stress: it parses thousands of texts"
"Small values are read and written by primitives. This class does without."
JsonReader subclass: SlowReader [ nextPlain [ ^nil ] ]
outcome := [:reader :text | [Json prettyPrint: (sorted value: (reader new read: text))] on: JsonError do: [:error | error messageText]].
sorted := [:value |
    value isDictionary
        ifTrue: [value isHealthy ifFalse: ['unhealthy' displayNl]. {#object} , (value keys sorted collect: [:key | {key. sorted value: (value at: key)}])]
        ifFalse: [value isArray ifTrue: [value collect: sorted] ifFalse: [value]]].
samples := {
    '{"a": [1, -0, -0.0, 2.5e-3, 1E+2, 1e-320, 1e-999], "b": {"c": null, "d": [true, false, []]}, "e": {}}'.
    '["x\n\"\\\/\u00e9\u20AC\ud83d\ude00", "é€", 9223372036854775807, -9223372036854775809, 1152921504606846976]'.
    '[[[[[[[[[[{"a":1,"b":2,"c":3,"d":4,"e":5,"f":6,"g":7,"aa":8}]]]]]]]]]]'}.
random := Random seed: 3.
kinds := Set new.
3000 timesRepeat: [ | text fast |
    text := (samples atRandom: random) copy.
    (random nextInteger: 3) - 1 timesRepeat: [text at: (random nextInteger: text size) put: ('a01-+.eE"\u,:[]{} é' atRandom: random)].
    fast := outcome value: JsonReader value: text.
    kinds add: fast first = $[.
    fast = (outcome value: SlowReader value: text) ifFalse: [text printNl]].
kinds size printNl.  "=> 2"

"A Dictionary that a primitive has made goes on growing and shrinking as any other."
(#(0 6 7 18 19 47 48 133 134 352 353) allSatisfy: [:count | | table |
    table := Json parse: (Json print: ((1 to: count) collect: [:each | each printString -> each]) asDictionary).
    1 to: 2 * count + 7 do: [:each | table at: each printString ifAbsentPut: [each]].
    table removeKey: '1'.
    table isHealthy and: [table size = (2 * count + 6) and: [table sum = (2 to: 2 * count + 7) sum]]]) printNl.  "=> true"

"A piece may end in the middle of anything."
((32755 to: 32770) allSatisfy: [:size |
    (Json parse: '["' , (String new: size withAll: $x) , '",12345,true]') allButFirst = #(12345 true)]) printNl.  "=> true"
((0 to: 300) allSatisfy: [:code | | text |
    text := {String value: code}.
    (Json print: text) = (String streamContents: [:out | out nextPut: $[. Json print: text first on: out. out nextPut: $]])]) printNl.  "=> true"
