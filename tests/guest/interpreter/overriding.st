"No fast path hides a method that a program has written."

Object subclass: Plain [ | mark | mark [ ^mark ] ]
make := [(1 to: 2) collect: [:each | Plain new mark]].
make value printNl.  "=> #(nil nil)"

Plain extend [ initialize [ mark := #initialized ] ]
make value printNl.  "=> #(#initialized #initialized)"

Plain subclass: Other [ mark [ ^{mark} ] ]
Plain class extend [
    basicNew [ ^self == Plain ifTrue: [Other basicNew] ifFalse: [super basicNew] ]
]
make value printNl.  "=> #(#(#initialized) #(#initialized))"

Plain class extend [ new [ ^self basicNew ] ]
make value printNl.  "=> #(#(nil) #(nil))"

"As in Pharo, new answers whatever initialize does, even one that needs no frame."
Object subclass: Quiet [ | a | initialize [ ^a ] ]
Object subclass: Loud [ initialize [ ^7 ] ]
((1 to: 2) collect: [:each | {Quiet new. Loud new}]) printNl.  "=> #(#(nil 7) #(nil 7))"

test := [:each | {each isNil. each notNil. each isNil ifTrue: [1] ifFalse: [2]}].
(test value: 3) printNl.  "=> #(false true 2)"
Object subclass: Nothing [ isNil [ ^true ] notNil [ ^false ] not [ ^#something ] ]
{test value: Nothing new. test value: nil. test value: 3} printNl.
"=> #(#(true false 1) #(true false 1) #(false true 2))"
Nothing new not printNl.  "=> #something"

Array subclass: FromZero [
    at: index [ ^super at: index + 1 ]
    at: index put: value [ ^super at: index + 1 put: value ]
    size [ ^#unknown ]
]
((FromZero new: 2) in: [:it | it at: 0 put: #first. {it at: 0. it basicAt: 1. it size}]) printNl.
"=> #(#first #first #unknown)"

"A comparison may answer anything, and only a branch insists on a Boolean."
Object subclass: Vague [ < other [ ^#maybe ] ]
(Vague new < 1) printNl.  "=> #maybe"
([Vague new < 1 ifTrue: [1] ifFalse: [2]] on: NonBooleanReceiver do: [:error | error object])
    printNl.  "=> #maybe"
