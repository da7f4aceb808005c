Object subclass: Key [
    | code |
    Key class >> hash: anInteger [ ^self new setHash: anInteger ]
    setHash: anInteger [ code := anInteger ]
    hash [ ^code ]
]

"Small integers enumerate in order."
((1 to: 60) reversed asSet asArray = (1 to: 60) asArray) printNl.  "=> true"

"nil is an element and a key like any other."
set := Set with: nil with: 1.
{set size. set includes: nil. set copy remove: nil; size. set asArray} printNl.  "=> #(2 true 1 #(nil 1))"
dictionary := Dictionary new at: nil put: 1; at: 2 put: nil; yourself.
{dictionary at: nil. dictionary at: 2 ifAbsent: [0]. dictionary size} printNl.  "=> #(1 nil 2)"

"Associations are live, but a copy has its own."
copy := dictionary copy.
(dictionary associationAt: 2) value: 5.
dictionary associationsDo: [:each | each value: each value + 1].
{dictionary at: 2. copy at: 2} printNl.  "=> #(6 nil)"

"Any integer will do as a hash."
keys := (1 to: 40) collect: [:i | Key hash: (#(-1 0 1000000000000000000000000000000) atWrap: i)].
set := keys asSet.
(keys first: 20) do: [:each | set remove: each].
{set size. set includesAll: (keys last: 20). set includesAny: (keys first: 20)} printNl.  "=> #(20 true false)"

"The primitive's search and the one in Smalltalk find what the other has placed."
narrowed := ((1 to: 100) collect: [:i | ('λ' , i printString) at: 1 put: $k; yourself]).
set := Set new addAll: (-50 to: 50); addAll: narrowed; addAll: 'abc'; yourself.
(set includesAll: (-50 to: 50) * 1.0) printNl.  "=> true"
((1 to: 100) allSatisfy: [:i | set includes: ('k' , i printString) asSymbol]) printNl.  "=> true"
(PluggableSet withAll: set) array = (Set withAll: set) array ifTrue: [#same printNl].  "=> #same"

"A key that changes is found again after rehash."
dictionary := Dictionary with: (key := Key hash: 1) -> #found.
key setHash: 2.
dictionary isHealthy printNl.  "=> false"
(dictionary rehash at: key) printNl.  "=> #found"

"Equal tables have equal hashes, whatever their history."
a := (1 to: 9) asSet.
b := (Set new: 100) addAll: (20 to: 1 by: -1); removeAll: (10 to: 20); yourself.
{a = b. a hash = b hash} printNl.  "=> #(true true)"
((a & #(1 20)) | #(30) \ #(1)) printNl.  "=> a Set(30)"

counts := Dictionary new.
'abca' do: [:each | counts at: each update: [:n | n + 1] initial: 1].
counts printNl.  "=> a Dictionary($a->2 $b->1 $c->1 )"
((counts select: #odd) collect: #negated) printNl.  "=> a Dictionary($b->-1 $c->-1 )"
(Dictionary new at: 1 at: 2 put: 3; yourself) printNl.  "=> a Dictionary(1->a Dictionary(2->3 ) )"

ordered := {#c -> 1. #a -> 2. #b -> 3} asOrderedDictionary.
ordered removeKey: #c; at: #c put: 4; at: #a put: 5.
ordered copy associations printNl.  "=> {#a->5. #b->3. #c->4}"
{ordered indexOfKey: #c. ordered keyAtIndex: 1} printNl.  "=> #(3 #a)"

words := PluggableSet new hashBlock: [:w | w asLowercase hash]; equalBlock: [:x :y | x sameAs: y]; yourself.
words addAll: #('Ab' 'aB' 'c').
{words size. (words select: [:w | true]) like: 'AB'} printNl.  "=> #(2 'Ab')"

bag := #(a b a) asBag.
bag add: #c withOccurrences: 3; remove: #b.
{bag size. bag includes: #b. bag sortedCounts} printNl.  "=> {5. false. {3->#c. 2->#a}}"
