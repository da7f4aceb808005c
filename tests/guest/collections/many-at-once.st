"Searching for many elements, or removing many, gives what doing it one by one would."

Object subclass: Unhashed [
    | key |
    key [ ^key ]
    key: anObject [ key := anObject ]
    = other [ ^other class == Unhashed and: [key = other key] ]
]
OrderedCollection subclass: Watched [
    | count |
    count [ ^count ]
    remove: anObject ifAbsent: aBlock [
        count := (count ifNil: [0]) + 1.
        ^super remove: anObject ifAbsent: aBlock
    ]
]
Array subclass: Caseless [
    includes: aString [ ^self anySatisfy: [:each | each sameAs: aString] ]
]

random := Random seed: 5.
plain := #(1 1.0 2 0.5 'a' #a $a nil true #(1 2) #(1.0 2))
    , {1 / 2. 1 @ 2. 1 -> 2. 1 -> 3. 10 ** 20. 1e20}.
odd := plain , {Float nan. Unhashed new key: 1. Unhashed new key: 1. 1 to: 2}.
pick := [:pool :count | (1 to: count) collect: [:each | pool atRandom: random]].
same := [:one :other | | a b |
    a := one asArray.
    b := other asArray.
    a size = b size and: [(1 to: a size) allSatisfy: [:i | (a at: i) == (b at: i)]]].
outcome := [:block | [block value. #done] on: NotFound do: [:error | {error object}]].

({OrderedCollection. LinkedList. DoubleLinkedList} collect: [:kind |
    {plain. plain. plain. odd} allSatisfy: [:pool | | all some bulk single |
        all := pick value: pool value: 70.
        some := pick value: pool value: 40.
        {some. all reversed first: 40} allSatisfy: [:unwanted | | failure |
            bulk := kind withAll: all.
            single := kind withAll: all.
            failure := outcome value: [unwanted do: [:each | single remove: each]].
            (same value: (outcome value: [bulk removeAll: unwanted]) value: failure)
                & (same value: bulk value: single)
                and: [
                    bulk := (kind withAll: all) removeAllFoundIn: unwanted; yourself.
                    single := kind withAll: all.
                    unwanted do: [:each | single remove: each ifAbsent: []].
                    same value: (bulk add: 0; yourself) value: (single add: 0; yourself)]]]])
    printNl.  "=> #(true true true)"

"Each element is looked for in a list that lacks it, or has only its equal."
(odd allSatisfy: [:absent | | list search |
    list := (odd reject: [:each | each == absent]) , (101 to: 120).
    search := list forManySearches.
    32 timesRepeat: [search includes: 1].
    odd allSatisfy: [:each | (search includes: each) = (list includes: each)]]) printNl.  "=> true"

words := (1 to: 50) collect: [:each | 'w' , each printString].
(words includesAll: words reversed) printNl.  "=> true"
(words includesAll: (words copyWith: 'x')) printNl.  "=> false"
(words includesAny: ((1 to: 50) copyWith: #w7)) printNl.  "=> true"
((words copyWith: 'x') copyWithoutAll: words) printNl.  "=> #('x')"
((Caseless withAll: words) includesAll: (words collect: #asUppercase)) printNl.  "=> true"
((words asIdentitySet) includesAny: (words collect: #copy)) printNl.  "=> false"
((0 to: 10 by: 0.1) includesAll: ((0 to: 100) collect: [:each | each / 10.0])) printNl.  "=> true"
((Watched withAll: words) removeAll: words reversed; count) printNl.  "=> 50"
(words asSortedCollection removeAll: (words allButFirst: 2); asArray) printNl.  "=> #('w1' 'w2')"

heap := Heap withAll: #(9 4 7 1 8 2).
places := Dictionary new.
heap indexUpdateBlock: [:each :index | places at: each put: index]; removeAllSuchThat: #odd.
(heap asArray collect: [:each | places at: each]) printNl.  "=> #(1 2 3)"
((1 to: 3) collect: [:each | heap removeFirst]) printNl.  "=> #(2 4 8)"
heap := (Heap withAll: (60 to: 1 by: -1)) removeAll: (1 to: 57); yourself.
((1 to: heap size) collect: [:each | heap removeFirst]) printNl.  "=> #(58 59 60)"
((DoubleLinkedList withAll: #(1 1.0 2)) removeAllSuchThat: #isFloat; asArray) printNl.  "=> #(1 2)"
queue := SharedQueue new nextPutAll: #(1 2 nil 2 3); flushAllSuchThat: [:each | each ~= 3]; yourself.
{queue size. queue next. queue isEmpty} printNl.  "=> #(1 3 true)"
