"A table is whole at every moment of a rebuild."
"options: --virtual-clock"
"no stress: its tables are large, and the keys below switch processes by themselves"

Object subclass: Key [
    "Its hash runs a block first, which stands for whatever other processes do meanwhile."
    | number |
    Meanwhile := nil.
    Key class >> of: anInteger [ ^self new number: anInteger ]
    Key class >> meanwhile: aBlock [ Meanwhile := aBlock ]
    number [ ^number ]
    number: anInteger [ number := anInteger ]
    = other [ ^(other isKindOf: Key) and: [number = other number] ]
    hash [
        Meanwhile ifNotNil: [:block | Meanwhile := nil. block value ifTrue: [Meanwhile := block]].
        ^number * 7
    ]
]
Object subclass: Atomically [ Atomically class >> do: aBlock [ <atomic> aBlock value ] ]

keys := (1 to: 3000) collect: [:each | Key of: each].
tableOf := [:class :count | class newFromKeys: (keys first: count) andValues: (1 to: count)].
holds := [:table :numbers |
    table size = numbers size and: [table isHealthy and: [table values sorted = numbers asArray
        and: [numbers allSatisfy: [:each | (table at: (keys at: each)) = each]]]]].
atHash := [:count :block | | left |
    left := count.
    Key meanwhile: [(left := left - 1) = 0 ifTrue: [block value]. left > 0]].

{Dictionary. OrderedDictionary. WeakKeyDictionary. PluggableDictionary} do: [:class |
    #(20 2500) do: [:count | | table results grower |
        results := OrderedCollection new.

        "A reader in the middle of it."
        table := tableOf value: class value: count.
        atHash value: count // 2 value: [results add: (holds value: table value: (1 to: count))].
        table grow.

        "It in the middle of a read."
        atHash value: 1 value: [table grow].
        results add: (table at: keys third) = 3.
        atHash value: 1 value: [table compact].
        results add: (table at: keys third ifAbsent: [0]) = 3.

        "A writer in the middle of it."
        atHash value: count // 2 value: [
            1 to: 9 do: [:each | table removeKey: (keys at: each)].
            6 to: 9 do: [:each | table at: (keys at: each) put: each].
            table at: (keys at: count + 1) put: count + 1].
        table grow.
        results add: (holds value: table value: (6 to: count + 1)).

        "Its process ends, and later ones go on."
        table := tableOf value: class value: count.
        atHash value: count // 2 value: [Processor activeProcess terminate].
        grower := [table grow] fork.
        [grower isTerminated] whileFalse: [Processor yield].
        results add: (holds value: table value: (1 to: count)).
        results add: (holds value: table copy value: (1 to: count)); add: table deepCopy size = count.
        count + 1 to: 3000 do: [:each | table at: (keys at: each) put: each].
        results add: (holds value: table value: (1 to: 3000)).
        results asArray = (Array new: 8 withAll: true) ifFalse: [{class. count. results} printNl]]].
#whole printNl.  "=> #whole"

"In an atomic method, each change does a step. Compare with a model, past the size at which hashes are kept."
random := Random seed: 7.
{Set. IdentitySet. WeakSet} do: [:class | | set model all steps |
    all := (1 to: 60000) collect: [:each |
        {each. each printString. each << 40. Object new. each @ 0} at: each \\ (class == Set ifTrue: [5] ifFalse: [4]) + 1].
    set := class new.
    model := Array new: all size withAll: false.
    steps := 0.
    Atomically do: [
        1 to: all size do: [:index | | other |
            set add: (all at: index).
            model at: index put: true.
            set isRebuilding ifTrue: [
                steps := steps + 1.
                other := random nextInteger: index.
                set remove: (all at: other) ifAbsent: [].
                model at: other put: other odd.
                other odd ifTrue: [set add: (all at: other)]]]].
    {steps > 10. set size = (model occurrencesOf: true). set isHealthy.
     (all collect: [:each | set includes: each]) = model} printNl].
"=> #(true true true true)"
"=> #(true true true true)"
"=> #(true true true true)"

"A large table notices a changed key when it is told to, although it keeps hashes."
set := Set withAll: ((1 to: 40000) collect: [:each | each printString]).
(set like: '777') at: 1 put: $x.
{set isHealthy. set rehash; isHealthy. set includes: 'x77'. set includes: '777'} printNl.
"=> #(false true true false)"

"A key that is changed after its removal does not come back with the rebuild."
set := Set new.
keys := (1 to: 6000) collect: [:each | Key of: each].
keys withIndexDo: [:key :index | Atomically do: [ | old |
    set add: key.
    old := set remove: (keys at: index + 1 // 2).
    set add: (old number: old number + 100000)]].
{set size. set asArray asIdentitySet size. set isHealthy} printNl. "=> #(6000 6000 true)"

"A subclass may search through its superclass, and may refuse to be cloned."
Dictionary subclass: Caseless [
    scanFor: key [ ^super scanFor: key asLowercase ]
    clone [ ^self shouldNotImplement ]
]
table := Caseless new.
1 to: 4000 do: [:each | table at: 'k' , each printString put: each].
1 to: 4000 by: 4 do: [:each | table removeKey: 'k' , each printString].
{table size. table keys count: [:each | table includesKey: each]} printNl. "=> #(3000 3000)"
