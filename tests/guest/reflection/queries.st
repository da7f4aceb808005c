Object subclass: Animal [
    "Something alive."
    | name legs |
    Count := 2.
    Animal class [ | registry | ]
    Animal class >> count [ ^Count ]
    name [ "Who it is." ^name ]
    feed: food times: n [
        <route: '/feed' method: #post>
        <category: 'eating'>
        ^n timesRepeat: [food chew]
    ]
    speak [ ^self subclassResponsibility ]
]
Animal subclass: Dog [
    | tricks |
    speak [ <route: '/bark' method: #get> ^'woof' ]
]

Dog instVarNames printNl.  "=> #(#tricks)"
Dog allInstVarNames printNl.  "=> #(#name #legs #tricks)"
Dog class allInstVarNames printNl.  "=> #(#registry)"
Dog allSuperclasses printNl.  "=> an OrderedCollection(Animal Object ProtoObject)"
Animal withAllSubclasses printNl.  "=> an OrderedCollection(Animal Dog)"
(Animal class subclasses = {Dog class}) printNl.  "=> true"
ProtoObject class superclass printNl.  "=> Class"
Animal comment displayNl.  "=> Something alive."
{Dog isVariable. Array isVariable. String isBytes. WeakArray isWeak} printNl.  "=> #(false true true true)"

Animal selectors printNl.  "=> #(#feed:times: #name #speak)"
(Dog allSelectorsBelow: Object) size printNl.  "=> 3"
{Dog includesSelector: #name. Dog canUnderstand: #name. Dog canUnderstand: 3} printNl.  "=> #(false true false)"
(Dog lookupSelector: #name) printNl.  "=> Animal>>#name"
(Dog lookupSelector: #fly) printNl.  "=> nil"
([Dog >> #name] on: KeyNotFound do: [:error | error key]) printNl.  "=> #name"

method := Animal >> #feed:times:.
method argumentNames printNl.  "=> #(#food #n)"
method protocol printNl.  "=> #eating"
method lineNumber printNl.  "=> 8"
(method sendsSelector: #chew) printNl.  "=> true"
(method = (Animal >> #feed:times:)) printNl.  "=> true"
(Animal >> #name) sourceCode displayNl.  "=> name ""Who it is."" ^name"
(Animal >> #name) comment displayNl.  "=> Who it is."
(Animal >> #speak) isAbstract printNl.  "=> true"
((Dog >> #speak) valueWithReceiver: Dog new arguments: #()) displayNl.  "=> woof"

(Pragma allNamed: #route:method: from: Dog to: Animal sortedByArgument: 1)
    do: [:each | each methodSelector printNl. each printNl].
"=> #speak"
"=> <route: '/bark' method: #get>"
"=> #feed:times:"
"=> <route: '/feed' method: #post>"
((method pragmaAt: #route:method:) argumentNamed: #method) printNl.  "=> #post"

Dog classVarNamed: #Count put: 3.
Animal count printNl.  "=> 3"
Animal classPool associations first printNl.  "=> #Count->3"

"A program's global hides the library's, and leaves the library working."
Smalltalk at: #Answer put: 42.
(Smalltalk globals at: 'Answer') printNl.  "=> 42"
Smalltalk removeKey: #Answer.
(Smalltalk at: #Answer ifAbsent: ['gone']) displayNl.  "=> gone"
Smalltalk at: #Association put: 1.
(1 -> 2) printNl.  "=> 1->2"
Smalltalk removeKey: #Association.
Association printNl.  "=> Association"
([Smalltalk removeKey: #Array] on: Error do: [:error | error messageText]) displayNl.
"=> Array belongs to the library, and cannot be removed"
(Smalltalk classNamed: 'Dog class') printNl.  "=> Dog class"
(Smalltalk classNamed: 'Transcript') printNl.  "=> nil"
