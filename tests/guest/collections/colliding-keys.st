"Keys that were chosen to collide are all found, at a cost that does not grow with their number."
"no stress: it fills tables with thousands of keys"

"Strings that share their hash take too long to find here, so this class gives them one."
String subclass: Chosen [
    Compared := 0.
    Chosen class >> compared [ ^Compared ]
    hash [ ^42 ]
    keyedHashOfContents [ ^super keyedHashOfContents ]
    = other [ Compared := Compared + 1. ^super = other ]
]
keys := (1 to: 2000) collect: [:each | Chosen withAll: each printString].
table := Dictionary newFromKeys: keys andValues: (1 to: 2000).
(keys collect: [:each | table at: each copy]) = (1 to: 2000) asArray ifTrue: [#found printNl].  "=> #found"
(Chosen compared < (2 * 2000 * 70)) printNl.  "=> true"
table removeKeys: (keys first: 1000).
{table size. table includesKey: keys first. table at: keys last. table isHealthy} printNl.
"=> #(1000 false 2000 true)"

"The VM and the library visit the same slots, however many of them are taken."
Set extend [
    block: key times: count [
        count timesRepeat: [array at: (self scanFor: key) put: Object new. tally := tally + 1]
    ]
]
#(1000 40000) do: [:size |
    (#(7 -7 'text' #symbol $c) collect: [:key | | set |
        set := Set new: size.
        (1 to: 100) allSatisfy: [:round |
            set block: key times: 1.
            (set scanFor: key) = (set scanFor: key hash: key hash)]]) printNl].
"=> #(true true true true true)"
"=> #(true true true true true)"

"Equal objects agree in their keyed hash."
({1 -> 1.0. 0 -> -0.0. (2 ** 80) -> (2.0 ** 80). (1/2) -> 0.5. (1/2) -> 0.5s1. 'a' -> #a. (1 @ 2) -> (1.0 @ 2).
  (1 to: 300) -> (1 to: 300) asArray. #(1 2) asSet -> #(2 1) asSet. (1 << 300000) -> (1 << 300000).
  {1 -> 2} asDictionary -> {1 -> 2.0} asDictionary}
    reject: [:each | each key keyedHash = each value keyedHash]) printNl.  "=> #()"

"Those that merely share their hash do not."
({#(1 1000003) -> #(2 0). #(1 4) asSet -> #(2 3) asSet. {1 -> 2. 3 -> 4} asDictionary -> {1 -> 4. 3 -> 2} asDictionary}
    collect: [:each | each key hash = each value hash and: [each key keyedHash ~= each value keyedHash]]) printNl.
"=> #(true true true)"

"A subclass with a hash of its own is not judged by the contents that it ignores."
Point subclass: Column [ = other [ ^x = other x ] hash [ ^x hash ] ]
((Column x: 1 y: 2) keyedHash = (Column x: 1 y: 3) keyedHash) printNl.  "=> true"
