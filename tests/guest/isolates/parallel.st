"parallelCollect: and its kin answer what their plain namesakes do."

Object subclass: Scale [
    Factor := 1.
    Scale class >> factor: aNumber [ Factor := aNumber ]
    Scale class >> of: aNumber [ ^aNumber * Factor ]
]

collections := {#(). #(5). 1 to: 300. #(4 7 7 2) asOrderedCollection. #(4 7 2) asSet. #(4 7 7 2) asBag.
    {#a -> 1. #b -> 2} asDictionary. #[1 2 3]. #(4 7 2) asSortedCollection}.
offset := 3.
(collections reject: [:each |
    (each parallelCollect: [:n | n + offset]) = (each collect: [:n | n + offset])
        and: [(each parallelSelect: [:n | n odd]) = (each select: [:n | n odd])
        and: [(each parallelReject: [:n | n odd]) = (each reject: [:n | n odd])]]]) printNl.  "=> #()"
('abc' parallelCollect: [:each | each asUppercase]) printNl.  "=> 'ABC'"
((1 to: 3) parallelCollect: #squared) printNl.  "=> #(1 4 9)"
((1 to: 2) parallelCollect: [:a | (1 to: 2) parallelCollect: [:b | a * b]]) printNl.  "=> #(#(1 2) #(2 4))"
((1 to: 8) parallelSelect: [:each | Isolate current isMain]) printNl.  "=> #()"

"Class variables are as they are now, and not as they were when the pool began."
(#(2 5) collect: [:factor | Scale factor: factor. #(1 2) parallelCollect: [:each | Scale of: each]]) printNl.  "=> #(#(2 4) #(5 10))"

"The first error ends the rest, as does the end of the sender."
([#(0 1) parallelCollect: [:each | each = 1 ifTrue: [[] repeat] ifFalse: [1 / each]]] on: ZeroDivide do: [:error | error class]) printNl.  "=> ZeroDivide"
([#(1 2) parallelDo: [:each | [] repeat]] valueWithin: 50 milliSeconds onTimeout: [#late]) printNl.  "=> #late"
workersLeft := [(Isolate all allButFirst collect: [:each |
    (each promise: [Processor allProcesses count: [:it | it name = 'parallel worker']]) value]) sum].
[workersLeft value = 0] whileFalse: [1 milliSeconds wait].

sum := 0.
([#(1 2) parallelDo: [:each | sum := sum + each]] on: CopyError do: [:error | error class]) printNl.  "=> CopyError"
((Isolate onEachCore: [:number | number]) = (1 to: Isolate coreCount) asArray) printNl.  "=> true"
