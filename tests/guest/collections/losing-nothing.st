"No element is lost to a failure, to an alias, or to an odd count."

attempt := [:block | block on: Error do: [:error | error messageText]].

"A sort that fails at any comparison leaves the old order."
original := #(9 4 7 1 8 2 6 3 5 0 11 10).
((1 to: 20) reject: [:fatal | | array count |
    array := original copy.
    count := 0.
    attempt value: [array sort: [:a :b | (count := count + 1) = fatal ifTrue: [1 / 0]. a <= b]].
    array = original]) printNl.  "=> #()"
heap := Heap withAll: #(3 1 2).
attempt value: [heap add: nil].
attempt value: [heap sortBlock: [:a :b | a nonsense]].
{heap removeFirst. heap removeFirst. heap removeFirst. heap size} printNl.  "=> #(1 2 3 0)"
((Heap withAll: #(1 2 3) sortBlock: [:a :b | a > b]) groupedBy: #odd) anyOne first printNl.  "=> 3"

"A collection may be its own argument."
kinds := {OrderedCollection. SortedCollection. LinkedList. DoubleLinkedList. Heap. Bag. RunArray}.
(kinds collect: [:kind | | it | it := kind withAll: #(1 2 3). it addAll: it. it sum]) asSet printNl.
"=> a Set(12)"
(kinds collect: [:kind | | it | it := kind withAll: #(1 2 3). it removeAll: it. it size]) asSet
    printNl.  "=> a Set(0)"
array := {1. 2. 3}.
array atAll: #(3 2 1) putAll: array; printNl.  "=> #(3 2 1)"

({#a -> 1. #b -> 1. #c -> 2} asDictionary difference: {#c -> 2. #d -> 1} asDictionary) printNl.
"=> a Dictionary(#a->1 #b->1 )"
(attempt value: [Dictionary newFromPairs: #(a 1 b)]) displayNl.
"=> The last key, #b, has no value"
(attempt value: [Bag new add: #a withOccurrences: 1.5]) displayNl.
"=> A count is 0 or more, not 1.5"

cache := LRUCache new at: 1 put: 2; yourself.
cache copy removeKey: 1; at: 3 put: 4.
{cache includesKey: 1. cache includesKey: 3. cache copy at: 1} printNl.  "=> #(true false 2)"

"One seed decides every draw."
draw := [SharedRandom globalGenerator seed: 42. {original shuffled. original atRandom. 99 atRandom}].
(draw value = draw value) printNl.  "=> true"

"A last group that is short is passed on, or refused before any other is."
(#(1 2 3 4 5) groupsOf: 2 atATimeCollect: [:group | group sum]) printNl.  "=> #(3 7 5)"
show := [:a :b | a printNl].
{[#(1 2 3) pairsDo: show]. [#(1 2 3) pairsCollect: show]. [#(1 2 3) groupsOf: 2 atATimeDo: show]}
    do: [:each | (each on: SizeMismatch do: [:error | error messageText]) displayNl].
"=> 3 elements do not make whole groups of 2"
"=> 3 elements do not make whole groups of 2"
"=> 3 elements do not make whole groups of 2"
