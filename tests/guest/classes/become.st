"becomeForward: rewrites every reference, wherever it is."

Object subclass: Holder [
    Kept := nil.
    keep: anObject [ Kept := anObject ]
    kept [ ^Kept ]
    hold: anObject during: aBlock [
        | copied |
        copied := [anObject].
        aBlock value.
        ^{anObject. copied value}
    ]
]

#(false true) do: [:isOld |
    | before after large set gate seen |
    before := Object new.
    (large := Array new: 5000) at: 4000 put: before.
    set := IdentitySet with: before.
    Holder new keep: before.
    gate := Semaphore new.
    [seen := Holder new hold: before during: [gate wait]] forkAt: 50.
    isOld ifTrue: [Smalltalk garbageCollect].
    after := 'after' copy.
    before becomeForward: after.
    Smalltalk garbageCollectMost.
    gate signal.
    ({before. large at: 4000. Holder new kept} , seen allSatisfy: [:each | each == after]) printNl.
    (set includes: after) printNl].
"=> true"
"=> true"
"=> true"
"=> true"

({3. nil. #symbol. Object. 'literal'} collect: [:each |
    [each becomeForward: Object new] on: Error do: [#refused]]) asSet printNl.
"=> a Set(#refused)"

"A running method whose receiver is replaced cannot reach past the new object."
Object subclass: Reader [ | field | readAfter: aBlock [ aBlock value. ^field ] ]
({3. Object new} collect: [:replacement |
    | reader |
    reader := Reader new.
    [reader readAfter: [reader becomeForward: replacement]] on: Error do: [#refused]]) printNl.
"=> #(#refused #refused)"
