"A class that has no name is freed once no instance, subclass or code needs it."
Object subclass: Maker [
    Maker class >> classAnswering: number [
        ^Object newAnonymousSubclass
            compile: 'number ^' , number printString;
            compile: 'block ^[' , number printString , ']';
            yourself
    ]
    Maker class >> watch: weak keeping: blocks [
        ^blocks withIndexCollect: [:each :index |
            | made |
            made := self classAnswering: index.
            weak at: index put: made.
            each value: made]
    ]
    Maker class >> ask: anObject [ ^anObject number ]
]

weak := WeakArray new: 6.
kept := Maker watch: weak keeping: {
    [:class | Maker ask: class new].
    [:class | class].
    [:class | class new].
    [:class | class class].
    [:class | class newAnonymousSubclass].
    [:class | class new block]}.
Smalltalk garbageCollect.
(weak asArray collect: #notNil) printNl. "=> #(false true true true true true)"
{kept second new number. kept third number. kept fourth soleInstance new number.
    kept fifth new number. kept last value} printNl. "=> #(2 3 4 5 6)"

kept := nil.
Smalltalk garbageCollect.
(weak allSatisfy: #isNil) printNl. "=> true"

"A new class may get the index of a freed one, and no cache takes it for that."
((1 to: 20) allSatisfy: [:each |
    Smalltalk garbageCollect.
    (Maker ask: (Maker classAnswering: each) new) = each]) printNl. "=> true"

"So is a class that has been removed, with what its variables hold."
(Object << #Passing) sharedVariables: #(Held); install.
(Smalltalk at: #Passing) class compile: 'held ^Held := Object new'.
weak at: 1 put: (Smalltalk at: #Passing) held.
Smalltalk garbageCollect.
weak first printNl. "=> an Object"
(Smalltalk at: #Passing) removeFromSystem.
Smalltalk garbageCollect.
weak first printNl. "=> nil"
