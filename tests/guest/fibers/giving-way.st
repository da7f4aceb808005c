"With the smallest slice, a compilation gives way at every token, and an equal runs in between."
"options: --time-slice 0"
Object subclass: Subject [ ].
statements := String streamContents: [:out | 200 timesRepeat: [out << ' 1 + 1.']].

turnsDuring := [:work |
    | turns worker |
    turns := 0.
    worker := work spawn.
    [[worker isAlive] whileTrue: [turns := turns + 1. Processor yield]] spawn join.
    turns].

((turnsDuring value: [Subject compile: 'long' , statements , '^7']) > 800) printNl.  "=> true"
Subject new long printNl.  "=> 7"
((turnsDuring value: [Smalltalk compiler evaluate: statements]) > 800) printNl.  "=> true"

"The receiver of an evaluation moves while it is compiled."
receiver := 'young' copy.
compiler := [answer := Smalltalk compiler receiver: receiver; evaluate: statements , 'self'] spawn.
[[compiler isAlive] whileTrue: [Smalltalk garbageCollectMost]] spawn join.
(answer == receiver) printNl.  "=> true"

"A compilation that is terminated halfway adds nothing."
compiler := [Subject compile: 'never' , statements] spawn.
[300 timesRepeat: [Processor yield]. compiler isAlive printNl. compiler terminate] spawn join.  "=> true"
(Subject includesSelector: #never) printNl.  "=> false"
