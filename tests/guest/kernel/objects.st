Object subclass: Apple [
    | seeds owner |
    initialize [ seeds := OrderedCollection with: 1 ]
    seeds [ ^seeds ]
    owner [ ^owner ]
    owner: anObject [ owner := anObject ]
    postCopy [ seeds := seeds copy ]
]

apple := Apple new.
apple printNl.  "=> an Apple"
Object new displayNl.  "=> an Object"
(apple = apple) printNl.  "=> true"
(apple ~= apple copy) printNl.  "=> true"
(apple hash = apple identityHash) printNl.  "=> true"
(apple isKindOf: Object) printNl.  "=> true"
(apple isMemberOf: Object) printNl.  "=> false"
(apple respondsTo: #seeds) printNl.  "=> true"
(apple respondsTo: #pips) printNl.  "=> false"

"Copying"
(apple shallowCopy seeds == apple seeds) printNl.  "=> true"
(apple copy seeds == apple seeds) printNl.  "=> false"
(apple deepCopy seeds = apple seeds) printNl.  "=> true"
({3. 2.5. 1e300. 2 ** 80. $a. nil. true. #a. Apple} allSatisfy: [:each | each copy == each]) printNl.  "=> true"
apple owner: (IdentitySet with: apple).
twin := apple veryDeepCopy.
(twin owner includes: twin) printNl.  "=> true"
(twin owner includes: apple) printNl.  "=> false"

"Printing something that holds itself stops at the limit."
ring := Array new: 1.
ring at: 1 put: ring.
(ring printStringLimitedTo: 12) displayNl.  "=> an Array(an ...etc..."
ring at: 1 put: 1 -> ring.
(ring printStringLimitedTo: 14) displayNl.  "=> an Array(1->an...etc..."
(Apple basicNew owner: #bob) storeString displayNl.  "=> (Apple basicNew instVarAt: 1 put: nil; instVarAt: 2 put: #bob; yourself)"

"Conditionals work as ordinary messages too."
(nil perform: #ifNil:ifNotNil: with: [1] with: [:it | it]) printNl.  "=> 1"
(5 perform: #ifNil:ifNotNil: with: [1] with: [:it | it]) printNl.  "=> 5"
(false perform: #ifTrue:ifFalse: with: [1] with: [2]) printNl.  "=> 2"
(true perform: #and: with: [7]) printNl.  "=> 7"
{true & false. true | false. true xor: true. false ==> [false]} printNl.  "=> #(false true false true)"

"Dependents"
Object subclass: Watcher [ update: aspect [ aspect printNl ] ]
watcher := apple addDependent: Watcher new.
apple addDependent: watcher.
apple changed: #ripe.  "=> #ripe"
apple removeDependent: watcher; changed: #rotten.
apple dependents printNl.  "=> #()"

"Identity"
left := 'left' copy.
right := 'right' copy.
left become: right.
{left. right} printNl.  "=> #('right' 'left')"
left becomeForward: right.
(left == right) printNl.  "=> true"
