"A sorted collection is in order after any message that it understands, and so is any that it
 answers. The selectors come from reflection, so a new one is tried too."
"no stress: thousands of cases"

attempt := [:block | block on: Error do: [:error | error messageText]].

sorted := #(5 2 9) asSortedCollection.
(attempt value: [sorted addLast: 1]) displayNl.  "=> SortedCollection>>addLast: is not appropriate for this object"
attempt value: [sorted addAllLast: #(1 0)].
attempt value: [sorted addAll: #(7 nil 1)].
sorted add: 9; addAll: #(10 11); printNl.  "=> a SortedCollection(2 5 9 9 10 11)"

"These are given the storage itself, by the collection's own methods."
private := #(setCollection: setContents: useAllSlots moveLeaving:and: removeIndex:).
selectors := ((SortedCollection allSelectorsBelow: Object) difference: private) asArray sort.
(selectors size > 300) printNl.  "=> true"

random := Random seed: 13.
orders := {nil. [:a :b | a > b]. [:each | each \\ 4] ascending}.
arguments := {[0]. [1]. [2]. [5]. [9]. [nil]. [{9. 0}]. [{2. 1}]. [{7. 1. 8. 3}]. [random].
    [[3]]. [[:each | 4 - each]]. [[:each | each odd]]. [[:a :b | a >= b]]. [sorted]}.
isInOrder := [:candidate |
    candidate class ~~ SortedCollection or: [ | order |
        order := candidate sortBlock ifNil: [[:a :b | a <= b]].
        [candidate isSortedBy: [:a :b | (order value: a value: b) or: [(order value: b value: a) not]]]
            on: Error do: [false]]].
(selectors reject: [:selector |
    (1 to: (#(3 45 90) at: selector numArgs + 1 ifAbsent: [30])) allSatisfy: [:turn | | answer |
        sorted := #(5 2 8 3) asSortedCollection: (orders atWrap: turn // arguments size + turn).
        answer := [sorted perform: selector withArguments: ((1 to: selector numArgs) collect: [:index |
            (index = 1 ifTrue: [arguments atWrap: turn] ifFalse: [arguments atRandom: random]) value])]
                on: Error do: [nil].
        (isInOrder value: sorted) and: [isInOrder value: answer]]]) printNl.  "=> #()"
