"A program's globals hide the library's from the program, but never from the library."

Object subclass: Early [
    later [ ^Later ]
    association [ ^Association new ]
]
([Early new later] on: UndefinedVariable do: [:error | error name]) printNl.  "=> #Later"
Object subclass: Later [ ]
Early new later printNl.  "=> Later"

Early new association printNl.  "=> nil->nil"
Object subclass: Association [ printOn: aStream [ aStream nextPutAll: 'mine' ] ]
Early new association printNl.  "=> mine"
(1 -> 2) printNl.  "=> 1->2"
(Dictionary new at: 1 put: 2; associations) printNl.  "=> {1->2}"

"extend changes whichever class the name denotes."
Association extend [ isMine [ ^true ] ]
Association new isMine printNl.  "=> true"
([(1 -> 2) isMine] on: MessageNotUnderstood do: [false]) printNl.  "=> false"
Integer extend [ double [ ^self * 2 ] ]
21 double printNl.  "=> 42"

"A class may take the name of its own superclass."
Bag subclass: Bag [ size [ ^super size negated ] ]
(Bag new add: 1; size) printNl.  "=> -1"
#(1) asBag size printNl.  "=> 1"
