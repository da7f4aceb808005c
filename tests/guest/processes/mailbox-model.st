"Random sends, selective receives and marks agree with a plain list."
random := Random seed: 4.
me := Processor activeProcess.
model := OrderedCollection new.
marks := OrderedCollection with: 0 -> Process mailboxMark.
count := 0.
mismatches := 0.
3000 timesRepeat: [
    | choice mark divisor expected |
    choice := random nextInteger: 10.
    choice <= 5 ifTrue: [me send: (model add: {count := count + 1})].
    choice = 6 ifTrue: [marks add: count -> Process mailboxMark].
    choice >= 7 ifTrue: [
        mark := marks atRandom: random.
        divisor := random nextInteger: 7.
        expected := model detect: [:each | each first > mark key and: [each first \\ divisor = 0]] ifNone: [nil].
        expected ifNotNil: [model remove: expected].
        (Process receive: [:each | each first \\ divisor = 0] after: mark value timeout: 0 seconds ifNone: [nil])
            == expected ifFalse: [mismatches := mismatches + 1]]].
mismatches printNl.  "=> 0"
(model size > 100 and: [me mailboxSize = model size]) printNl.  "=> true"
(model allSatisfy: [:each | each == Process receive]) printNl.  "=> true"
