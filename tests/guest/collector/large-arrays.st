"A large array is scanned by cards, so stores at their edges must be found."

large := Array new: 10000.
places := #(1 62 63 64 65 127 128 129 5000 9983 9984 9999 10000).
isIntact := [:array :round | places allSatisfy: [:each | (array at: each) = {each. round}]].
age := [3 timesRepeat: [Smalltalk garbageCollectMost. Array new: 100 withAll: 0]].

1 to: 2 do: [:round |
    places do: [:each | large at: each put: {each. round}].
    copy := large copy.
    age value.
    {isIntact value: large value: round. isIntact value: copy value: round} printNl].
"=> #(true true)"
"=> #(true true)"

large atAllPut: {#same}.
age value.
large asIdentitySet asArray printNl.  "=> #(#(#same))"

before := Smalltalk garbageCollect.
large := copy := nil.
(before - Smalltalk garbageCollect > 150000) printNl.  "=> true"
