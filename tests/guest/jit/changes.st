"A hot loop sees each change at once, though it has inlined what changes."
"no stress: its loops are long"

Object subclass: Instrument []
Instrument subclass: Meter [
    | rate |
    initialize [ rate := 1 ]
    rate: aNumber [ rate := aNumber ]
    read [ ^rate * 2 ]
    sumChangingWith: aBlock [
        | sum |
        sum := 0.
        1 to: 200000 do: [:turn |
            sum := sum + self read.
            turn = 150000 ifTrue: [aBlock value: self]].
        ^sum
    ]
]
Meter subclass: Gauge []

(Meter new sumChangingWith: [:it | it rate: 0.5]) printNl.  "=> 350000.0"
(Meter new sumChangingWith: [:it | it rate: SmallInteger maxVal]) - 300000 / 100000
    = SmallInteger maxVal ifTrue: ['no overflow' displayNl].  "=> no overflow"
(Gauge new sumChangingWith: [:it | Gauge compile: 'read ^0']) printNl.  "=> 300000"
(Gauge new sumChangingWith: [:it | Gauge removeSelector: #read]) printNl.  "=> 100000"
(Meter new sumChangingWith: [:it | it becomeForward: (Meter new rate: 3)]) printNl.  "=> 600000"
(Meter new sumChangingWith: [:it | ([it rate: 2] forkAt: 60) join]) printNl.  "=> 500000"
(Meter new sumChangingWith: [:it | Smalltalk load: 'fixtures/meter.st']) printNl.  "=> 400000"

"A class is taken for a constant, until its name is given to something else."
Object subclass: Unit [ Unit class >> size [ ^1 ] ]
total := 0.
1 to: 200000 do: [:turn |
    total := total + Unit size.
    turn = 150000 ifTrue: [Smalltalk at: #Unit put: #(1 2 3)]].
total printNl.  "=> 300000"
