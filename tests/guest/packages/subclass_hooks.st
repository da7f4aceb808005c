"What container libraries expect of the classes that they subclass."

OrderedCollection subclass: Distinct [
    addLast: anObject [
        ^(self includes: anObject) ifTrue: [anObject] ifFalse: [super addLast: anObject]
    ]
    drop: anObject [ self removeIndex: (self find: anObject) ]
]
((Distinct withAll: #(1 2 3 4)) collect: [:each | each odd]) printNl.  "=> a Distinct(true false)"
((Distinct withAll: #(2 3)) addFirst: 1; drop: 2; yourself) printNl.  "=> a Distinct(1 3)"
((Distinct withAll: #(2 3)) addFirst: 1; compact; collector) printNl.  "=> #(1 2 3)"
([Distinct new drop: 1] on: NotFound do: [:error | #absent]) printNl.  "=> #absent"
(#(1 2) asSortedCollection collect: [:each | each negated]) printNl.  "=> an OrderedCollection(-1 -2)"

Set subclass: Direct [
    add: anObject [
        array at: (self findElementOrNil: anObject) put: anObject.
        tally := tally + 1.
        self fullCheck
    ]
]
((Direct new addAll: (1 to: 50); yourself) includesAll: (1 to: 50)) printNl.  "=> true"

([Set new errorNotKeyed] on: Error do: #messageText) displayNl.  "=> The elements of Set have no keys"
([#() errorOutOfBounds] on: Error do: #class) printNl.  "=> SubscriptOutOfBounds"
