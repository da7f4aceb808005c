"A long SharedQueue behaves as an OrderedCollection does, under random operations."
"no stress: it copies thousands of items at each step"
random := Random seed: 1.
queue := SharedQueue new.
model := OrderedCollection new.
serial := mismatches := longest := 0.
check := [:actual :expected | actual = expected ifFalse: [mismatches := mismatches + 1]].
operations := {
    [(random nextInt: 1500) timesRepeat: [queue nextPut: (model addLast: (serial := serial + 1))]].
    [(random nextInt: 1500) timesRepeat: [queue nextPut: (model addLast: (serial := serial + 1))]].
    [((random nextInt: 1500) min: model size) timesRepeat: [check value: queue next value: model removeFirst]].
    [| least |
     least := serial - (random nextInt: 2500).
     check
        value: (queue nextOrNilSuchThat: [:each | each > least])
        value: (model detect: [:each | each > least] ifFound: [:each | model remove: each] ifNone: [nil])].
    [| isUnwanted width |
     width := random nextInt: 2500.
     isUnwanted := [:each | each // width \\ 3 = 0].
     queue flushAllSuchThat: isUnwanted.
     model removeAllSuchThat: isUnwanted].
    [(random nextInt: 5) = 1 ifTrue: [queue removeAll. model removeAll]]}.
200 timesRepeat: [
    (operations at: (random nextInt: operations size)) value.
    longest := longest max: model size.
    check value: queue size value: model size; value: queue contents value: model.
    check value: queue peek value: (model at: 1 ifAbsent: [nil])].
{mismatches. longest > 3000} printNl.  "=> #(0 true)"

"Items that have woken readers are spared, however many chunks they fill."
queue := SharedQueue new.
sum := 0.
Processor activeProcess priority: 20.
readers := (1 to: 1200) collect: [:each | [| item | item := queue next. sum := sum + item] forkAt: 30].
Processor activeProcess priority: 40.
queue nextPutAll: (1 to: 2500); flushAllSuchThat: [:each | each even].
{queue peek. queue size} printNl.  "=> #(1201 650)"
queue removeAll.
readers do: [:each | each join].
sum printNl.  "=> 720600"
