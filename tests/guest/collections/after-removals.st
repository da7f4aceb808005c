"Tables keep their order when removals have left gaps in them."

random := Random seed: 3.
inSlots := [:table | table array copyWithout: nil].

"A work list always gives its first element, wherever new ones land."
set := (1 to: 400) asSet.
((1 to: 450) allSatisfy: [:step | | next |
    next := set anyOne.
    (step \\ 50 > 0 or: [set asArray = (inSlots value: set) and: [set copy asArray = set asArray]])
        & (next == (set array detect: [:each | each notNil]))
        and: [set remove: next. step \\ 4 = 0 ifTrue: [set add: (random nextInteger: 5000)]. true]])
    printNl.  "=> true"

set := (1 to: 400) asSet removeAll: (1 to: 397); add: nil; yourself.
(set copy beReadOnlyObject; asArray) printNl.  "=> #(nil 398 399 400)"
seen := OrderedCollection new.
set do: [:each | seen add: each. set remove: 400 ifAbsent: []].
seen asArray printNl.  "=> #(nil 398 399)"
(set copy add: 5; asArray) printNl.  "=> #(nil 5 398 399)"
(set add: 200; asArray) printNl.  "=> #(nil 200 398 399)"
(set addAll: (1 to: 1000); count: #notNil) printNl.  "=> 1000"

table := Dictionary newFromKeys: (1 to: 300) andValues: (301 to: 600).
table removeKeys: (1 to: 298); anyOne; at: 7 put: 0.
{table keys. table sum. table collect: #negated. table anyOne} printNl.
"=> an Array(#(7 299 300) 1199 a Dictionary(7->0 299->-599 300->-600 ) 0)"

"An ordered dictionary beside a plain list of its keys."
table := OrderedDictionary new.
keys := OrderedCollection new.
1 to: 200 do: [:each | table at: (keys add: each) put: each].
((1 to: 390) allSatisfy: [:step | | key |
    key := step \\ 7 = 0 ifTrue: [keys first] ifFalse: [keys atRandom: random].
    step \\ 11 = 0 ifTrue: [key := keys last].
    table removeKey: (keys remove: key).
    step even ifTrue: [table at: (keys add: key) put: key].
    (table keyAtIndex: 1) = keys first & (table anyOne = keys first)
        & (step \\ 20 > 0 or: [table copy keys = keys asArray])
        & (step \\ 130 > 0 or: [
            table deepCopy keys = keys asArray & ((table keyAtIndex: 3) = keys third)
                & ((table indexOfKey: keys last) = keys size)])]) printNl.  "=> true"
(table removeKeys: keys; yourself) printNl.  "=> an OrderedDictionary()"

"Indices of an ordered dictionary pass over the keys that were removed."
random := Random seed: 3.
ordered := OrderedDictionary newFromKeys: (1 to: 150) andValues: (1 to: 150).
model := (1 to: 150) asOrderedCollection.
((1 to: 900) allSatisfy: [:round | | index |
    ordered removeKey: (model removeAt: (round > 200 ifTrue: [1] ifFalse: [random nextInteger: model size])).
    ordered at: (model addLast: round negated) put: 0.
    index := random nextInteger: model size.
    (ordered keyAtIndex: index) = (model at: index) and: [(ordered indexOfKey: (model at: index)) = index]])
        printNl.  "=> true"
(ordered keyAtIndex: 151 ifAbsent: [#none]) printNl.  "=> #none"
