"Searching, copying and enumerating give the same answers for every kind of sequence."

kinds := {Array. OrderedCollection. LinkedList. ByteArray. WordArray. IntegerArray. RunArray}.
show := [:query |
    (kinds collect: [:kind | | answer |
        answer := query value: (kind withAll: #(3 1 4 1 5)).
        answer isCollection ifTrue: [answer asArray] ifFalse: [answer]])
            copyWithoutDuplicates do: [:each | each printNl]].

show value: [:s | {s first. s middle. s last. s atWrap: 0. s atPin: 9}].  "=> #(3 4 5 5 5)"
show value: [:s | {s indexOf: 1. s lastIndexOf: 1. s indexOf: 9}].  "=> #(2 4 0)"
show value: [:s | s indexOfSubCollection: #(1 5)].  "=> 4"
show value: [:s | {s after: 4. s before: 3 ifAbsent: [0]. s after: 5 ifAbsent: [0]}].  "=> #(1 0 0)"
show value: [:s | s copyFrom: 2 to: 4].  "=> #(1 4 1)"
show value: [:s | s copyFrom: 6 to: 5].  "=> #()"
show value: [:s | (s copyUpTo: 4) , (s copyAfterLast: 1)].  "=> #(3 1 5)"
show value: [:s | (s copyWith: 9) copyWithFirst: 8].  "=> #(8 3 1 4 1 5 9)"
show value: [:s | (s copyWithout: 1) copyWithoutIndex: 1].  "=> #(4 5)"
show value: [:s | s copyReplaceAll: #(1) with: #(7 7)].  "=> #(3 7 7 4 7 7 5)"
show value: [:s | s reversed].  "=> #(5 1 4 1 3)"
show value: [:s | s sorted].  "=> #(1 1 3 4 5)"
show value: [:s | s sort: [:a :b | a >= b]].  "=> #(5 4 3 1 1)"
show value: [:s | s shuffled sorted].  "=> #(1 1 3 4 5)"
show value: [:s | s select: #odd thenCollect: #squared].  "=> #(9 1 1 25)"
show value: [:s | s withIndexCollect: [:each :index | each * index]].  "=> #(3 2 12 4 25)"
show value: [:s | s with: s reversed collect: [:a :b | a + b]].  "=> #(8 2 8 2 8)"
show value: [:s | {s detect: #even. s count: #odd. s inject: 0 into: [:a :b | a + b]}].  "=> #(4 4 14)"
show value: [:s | s replaceFrom: 2 to: 5 with: s startingAt: 1].  "=> #(3 3 1 4 1)"
show value: [:s | s replaceFrom: 1 to: 4 with: s startingAt: 2].  "=> #(1 4 1 5 5)"
show value: [:s | s from: 2 to: 4 put: 0; yourself].  "=> #(3 0 0 0 5)"
show value: [:s | s atAllPut: 2].  "=> #(2 2 2 2 2)"
show value: [:s | s copy at: 1 put: 0. s first].  "=> 3"
show value: [:s | s = s copy and: [s hash = s copy hash]].  "=> true"
show value: [:s | {s beginsWith: #(3 1). s endsWith: #(1 5). s endsWith: #(1)}].  "=> #(true true false)"
show value: [:s | [s at: 0] on: SubscriptOutOfBounds do: [:e | -1]].  "=> -1"
show value: [:s | [s at: 6 put: 1] on: SubscriptOutOfBounds do: [:e | -2]].  "=> -2"
show value: [:s | [s first: 6] on: SubscriptOutOfBounds do: [:e | -3]].  "=> -3"

#(1 2 3) permutations size printNl.  "=> 6"
(#(1 2 3 4) groupsOf: 2 atATimeCollect: [:a :b | a * b]) printNl.  "=> #(2 12)"
(#(1 2 3 4 5) reduce: [:a :b :c | a + b * c]) printNl.  "=> 65"
(#(1 3 5) findBinary: [:each | 4 - each] ifNone: [:a :b | {a. b}]) printNl.  "=> #(3 5)"
(10 to: 1 by: -3) reversed asArray printNl.  "=> #(1 4 7 10)"
((1 to: 9 by: 2) includes: 4) printNl.  "=> false"
((1 to: 3) = #(1 2 3) and: [(1 to: 3) hash = #(1 2 3) hash]) printNl.  "=> true"
(#(1 2) = #(1 2) asOrderedCollection) printNl.  "=> false"
