"Work on a long array goes piece by piece, with the same results, and lets other processes run."
"no stress: its arrays take megabytes"

size := Pieces size * 9 + 7.
numbers := (1 to: size) asArray.

"Each format is made, filled and copied whole."
{Array -> 3. WeakArray -> 3. ByteArray -> 3. WordArray -> 3. DoubleWordArray -> 3. IntegerArray -> -3.
 String -> $a. String -> $λ. WideString -> $a} do: [:each | | array copy |
    array := each key new: size.
    (array occurrencesOf: (each key new: 1) first) = size ifFalse: [each printNl].
    array atAllPut: each value; from: 2 to: size - 1 put: (each key new: 1) first.
    copy := array copy.
    (copy class == array class and: [copy = array and: [copy hash = array hash
        and: [(copy occurrencesOf: each value) = 2 and: [copy last = each value]]]])
            ifFalse: [each printNl]].
#checked printNl.  "=> #checked"

Array subclass: Labelled [
    | label |
    label [ ^label ]
    label: anObject [ label := anObject ]
]
{(Labelled new: size) label. ((Labelled new: size) label: 'mine'; clone) label} printNl.  "=> #(nil 'mine')"

"Overlapping moves, each way."
#(1 40000) do: [:shift |
    (numbers copy replaceFrom: shift + 1 to: size with: numbers startingAt: 1)
        = ([:array | array replaceFrom: shift + 1 to: size with: array startingAt: 1] value: numbers copy)
            ifFalse: [shift printNl].
    ([:array | array replaceFrom: 1 to: size - shift with: array startingAt: shift + 1] value: numbers copy)
        = ((shift + 1 to: size) asArray , (numbers last: shift)) ifFalse: [shift negated printNl]].
((Array new: size) replaceFrom: 1 to: size with: (1 to: size) startingAt: 1) = numbers
    ifTrue: [#moved printNl].  "=> #moved"

"A young object that fills an old array survives."
array := (Array new: size) atAllPut: 'young' copy.
Smalltalk garbageCollect.
{array asIdentitySet size. array last} printNl.  "=> #(1 'young')"

"The last element counts."
bytes := ByteArray new: size.
other := bytes copy at: size put: 1; yourself.
{bytes = other. bytes hash = other hash. bytes asString hash = other asString hash} printNl.
"=> #(false false false)"
wide := (bytes asString at: 1 put: $λ; at: 1 put: (Character value: 0); yourself).
{wide hash = bytes asString hash. wide keyedHash = bytes asString keyedHash.
 (Set with: wide) includes: bytes asString} printNl.  "=> #(true true true)"

classOfError := [:block | (block on: Error do: [:error | error class]) printNl].
classOfError value: [numbers copy beReadOnlyObject; atAllPut: 0].  "=> ModificationForbidden"
classOfError value: [numbers copy replaceFrom: 1 to: size with: numbers startingAt: 2].  "=> SubscriptOutOfBounds"
classOfError value: [Array new: 1 << 50].  "=> OutOfMemory"

"A process of a higher priority gets a turn halfway through a fill."
array := Array new: 4000000.
seen := false.
watcher := [[100 microSeconds wait. array first = array last ifFalse: [seen := true]] repeat]
    forkAt: Processor activePriority + 1.
1 to: 500 do: [:round | seen ifFalse: [array atAllPut: round]].
watcher terminate.
seen printNl.  "=> true"
