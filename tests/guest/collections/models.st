"Seeded random operations on each structure and on a naive model of it must always agree."
"no stress: it makes tens of thousands of objects"

random := Random seed: 2024.
pick := [:limit | random nextInteger: limit].

"The model of a dictionary has a slot for each key that might be used."
checkDictionary := [:class :keys | | real model agreed |
    real := class new.
    model := Array new: keys size.
    agreed := true.
    1 to: 4000 do: [:step | | index key |
        index := pick value: keys size.
        key := keys at: index.
        (real at: key ifAbsent: [nil]) = (model at: index) ifFalse: [agreed := false].
        (pick value: 10) <= (step // 1000 \\ 2 = 0 ifTrue: [8] ifFalse: [2])
            ifTrue: [real at: key put: (model at: index put: step)]
            ifFalse: [real removeKey: key ifAbsent: []. model at: index put: nil]].
    agreed and: [real values sorted = (model copyWithout: nil) sorted]].

checkSet := [:class :keys | | real model agreed |
    real := class new.
    model := Array new: keys size withAll: false.
    agreed := true.
    1 to: 4000 do: [:step | | index key |
        index := pick value: keys size.
        key := keys at: index.
        (real includes: key) = (model at: index) ifFalse: [agreed := false].
        (model at: index put: (pick value: 2) = 1)
            ifTrue: [real add: key]
            ifFalse: [real remove: key ifAbsent: []]].
    agreed and: [real size = (model occurrencesOf: true) and: [real asArray size = real size]]].

keyKinds := {
    (1 to: 12) asArray copyWith: nil.
    (1 to: 300) collect: [:i | i * 1024 * 59 * 107].
    (1 to: 300) collect: [:i | i printString].
    (1 to: 300) collect: [:i | i \\ 17 @ (i // 17)]}.
({Dictionary. IdentityDictionary. OrderedDictionary. WeakKeyDictionary. WeakValueDictionary} reject: [:class |
    keyKinds allSatisfy: [:keys | checkDictionary value: class value: keys]]) printNl.  "=> #()"
({Set. IdentitySet. PluggableSet. WeakSet} reject: [:class |
    keyKinds allSatisfy: [:keys | checkSet value: class value: keys]]) printNl.  "=> #()"

"The model of an OrderedCollection is an Array that is copied for each change."
real := OrderedCollection new: 0.
model := #().
((1 to: 3000) allSatisfy: [:step | | index |
    index := {1. model size + 1. pick value: model size + 1} at: (pick value: 3).
    (model isEmpty or: [(pick value: 100) <= (step <= 1500 ifTrue: [60] ifFalse: [40])])
        ifTrue: [
            index = 1 ifTrue: [real addFirst: step] ifFalse: [
                index > model size ifTrue: [real add: step] ifFalse: [real add: step beforeIndex: index]].
            model := model copyReplaceFrom: index to: index - 1 with: {step}]
        ifFalse: [
            index = 1 ifTrue: [real removeFirst] ifFalse: [
                index > model size ifTrue: [real removeLast] ifFalse: [real removeAt: index]].
            model := model copyWithoutIndex: (index min: model size)].
    real asArray = model]) printNl.  "=> true"

heap := Heap new.
model := OrderedCollection new.
((1 to: 2000) allSatisfy: [:step |
    (model isEmpty or: [(pick value: 10) <= 6])
        ifTrue: [heap add: (model add: (pick value: 200))]
        ifFalse: [model remove: (heap removeAt: (step even ifTrue: [1] ifFalse: [pick value: heap size]))].
    heap size = model size and: [model isEmpty or: [heap first = model min]]]) printNl.  "=> true"

runs := RunArray new: 30 withAll: 1.
model := Array new: 30 withAll: 1.
((1 to: 500) allSatisfy: [:step | | start stop value |
    start := pick value: 30.
    stop := start + (pick value: 5) - 1 min: 30.
    value := pick value: 3.
    {runs. model} do: [:each | each from: start to: stop put: value].
    runs asArray = model and: [runs runs = ((model groupByRuns: #yourself) collect: #size)]]) printNl.  "=> true"

"A stable sort by key leaves the positions of equal keys in ascending order."
((0 to: 80) allSatisfy: [:size | | pairs expected byKey |
    pairs := (1 to: size) collect: [:position | (pick value: 6) -> position].
    expected := (1 to: 6) flatCollect: [:key | pairs select: [:each | each key = key]].
    byKey := [:a :b | a key <= b key].
    (pairs sorted: byKey) = expected
        and: [(pairs asOrderedCollection sort: #key ascending) asArray = expected
        and: [(pairs collect: #yourself into: (SortedCollection sortBlock: byKey)) asArray = expected]]]) printNl.  "=> true"
