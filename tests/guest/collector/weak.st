"A weak element does not keep its object alive. A named slot beside it does."

Object subclass: Loose [
    <shape: #weak>
    | firm |
    firm: anObject [ firm := anObject ]
]

kept := 'kept' copy.
loose := Loose new: 5.
large := Loose new: 5000.
[loose at: 1 put: kept; at: 2 put: Object new; at: 3 put: 42; at: 4 put: {#firm}.
 loose firm: (loose at: 4); at: 5 put: ('unheard' , 'Of') asSymbol.
 large at: 4000 put: kept; at: 4001 put: Object new] value.
Smalltalk garbageCollectMost.
((loose at: 1) == kept) printNl.  "=> true"
Smalltalk garbageCollect.
((1 to: 5) collect: [:each | loose at: each]) printNl.  "=> #('kept' nil 42 #(#firm) nil)"
{large at: 4000. large at: 4001} printNl.  "=> #('kept' nil)"

kept := nil.
Smalltalk garbageCollect.
(loose at: 1) printNl.  "=> nil"
