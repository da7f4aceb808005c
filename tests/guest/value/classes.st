"How writes are classed where control and data take the less usual ways."

Object subclass: Cases [
    | kept |
    filled [ ^(Array new: 2) at: 1 put: 1; at: 2 put: 2; yourself ]

    bulk [ | a | a := 'abc' , 'de'. ^(Array new: 4) atAllPut: 0; replaceFrom: 1 to: 2 with: #(1 2) ]
    leaves [ #(1 2) do: [:each | self filled. ^self filled] ]
    boxes [ | last | #(1 2) do: [:each | last := self filled]. ^last ]
    fails [ self filled. ^nil foo ]
    rescues [ ^[self fails] on: MessageNotUnderstood do: [:error | error return: self filled] ]
    prints [ Transcript showCr: 'é!' ]
    sendsTo: aProcess [ aProcess send: self filled ]
    forks [ | a | a := self filled. [a size] fork ]
    publishes [ Smalltalk at: #Published put: self filled ]
    nests: depth [ ^depth = 0 ifTrue: [nil] ifFalse: [self filled. {self nests: depth - 1}] ]
    isReady [ ^true ]
    asks [ self isReady. self isReady ifTrue: [] ]
    refuses [ Error signal ]
    isRefused [ ^[self refuses not] on: Error do: [true] ]
    cheap [ ^[1] ensure: [2] ]
    locks [ ^Mutex new critical: [1] ]
    goesOn [ self cheap; locks; isRefused. 1 to: 10000 do: [:each | each + 1] ]
    waits [ | a | a := self filled. Semaphore new wait ]
    survives [ | a | kept := a := self filled. Smalltalk garbageCollect. kept := a := nil. Smalltalk garbageCollect ]
]

Smalltalk at: #Published put: nil.
reader := [Process receive] spawn.
tally := ValueTally analyze: [
    Cases new bulk; leaves; boxes; rescues; prints; sendsTo: reader; forks; publishes; nests: 3; asks.
    Cases new survives; goesOn.
    [Cases new waits] forkAt: 50].
"=> é!"
rows := Dictionary new.
((Json parse: tally json) at: 'methods') do: [:each | rows at: (each at: 'method') put: each].
show := [:name :columns | (columns collect: [:each | (rows at: name) at: each asString]) printNl].

show value: 'Cases>>bulk' value: #(returned captured_here).  "=> #(6 5)"
show value: 'Cases>>leaves' value: #(returned captured captured_here).  "=> #(2 2 0)"
show value: '[] in Cases>>leaves' value: #(calls returned captured_here).  "=> #(1 2 2)"
show value: '[] in Cases>>boxes' value: #(calls parameter).  "=> #(2 4)"
show value: 'Cases>>boxes' value: #(writes returned captured_here).  "=> #(4 2 2)"
(((rows at: 'Cases>>fails') at: 'captured_here') >= 2) printNl.  "=> true"
show value: 'Cases>>rescues' value: #(returned).  "=> #(2)"
show value: 'Cases>>prints' value: #(output).  "=> #(4)"
show value: 'Cases>>sendsTo:' value: #(output global captured).  "=> #(1 2 0)"
(((rows at: 'Cases>>forks') at: 'global') >= 2) printNl.  "=> true"
show value: 'Cases>>publishes' value: #(global captured).  "=> #(3 0)"
show value: 'Cases>>nests:' value: #(calls writes returned captured captured_here).  "=> #(4 9 3 6 6)"
show value: 'Cases>>isReady' value: #(calls immediate).  "=> #(2 1)"
show value: 'Cases>>refuses' value: #(calls immediate).  "=> #(1 0)"
(#(cheap locks goesOn) collect: [:each | ((rows at: 'Cases>>' , each) at: 'cost') < 1000]) printNl.
"=> #(true true false)"
show value: 'Cases>>waits' value: #(captured_here).  "=> #(0)"
(((rows at: 'Cases>>waits') at: 'unresolved') >= 2) printNl.  "=> true"
show value: 'Cases>>survives' value: #(parameter).  "=> #(4)"

"Analyses nest, and go with a profile."
inner := nil.
outer := ValueTally analyze: [MessageTally profile: [inner := ValueTally analyze: [Cases new bulk]] mode: #calls].
({inner. outer} collect: [:each | each report includesSubstring: '5 into 1 instance of ByteString']) printNl.
"=> #(true true)"
([ValueTally new report] on: Error do: [:error | error messageText]) displayNl.
"=> This analysis has recorded nothing"
