"A definition waits for the statements above it, when it depends on them."

Smalltalk load: 'fixtures/Workshop.st'.
Workshop during: [:shop |
    "Statements above the first definition see the old code, and all the others see the new."
    shop run: 'Object subclass: A [ v [ ^1 ] ] Object subclass: B [ v [ ^1 ] ]'.
    shop run: 'A new v printNl.
        Object subclass: A [ v [ ^2 ] ]
        B new v printNl.
        Object subclass: B [ v [ ^2 ] ]'.
    "=> 1"
    "=> 2"

    "A class that is defined twice, or extended, is seen both ways, at every load."
    2 timesRepeat: [
        (shop run: 'Object subclass: Twice [ v [ ^1 ] w [ ^0 ] ]
            first := Twice new v.
            Object subclass: Twice [ v [ ^2 ] ]
            second := Twice new v.
            Twice extend [ v [ ^3 ] ]
            {first. second. Twice new v. Twice new w}') printNl].
    "=> #(1 2 3 0)"
    "=> #(1 2 3 0)"

    "A superclass may come from another file, even under a name that the library has."
    shop at: 'stack.st' put: 'Object subclass: Stack [ v [ ^#base ] ]'.
    2 timesRepeat: [
        (shop run: 'Object subclass: A [ ]
            Smalltalk load: ''stack.st''.
            Stack subclass: Pile [ ]
            Stack extend [ v [ ^#extended ] ]
            Pile new v') printNl].
    "=> #extended"
    "=> #extended"

    "Or a statement may make it."
    (shop run: 'Object subclass: Maker [ make [ Object subclass: #Made ] ]
        Maker new make.
        Made subclass: Below [ ]
        Object subclass: #Bag.
        Bag subclass: Sack [ ]
        {Below superclass. Sack superclass superclass}') printNl.  "=> an Array(Made Object)"

    "A class variable's value may need a statement, and is computed only once."
    2 timesRepeat: [
        (shop run: 'Object subclass: A [ ]
            runs := (runs ifNil: [0]) + 1.
            Object subclass: Rated [ Rate := runs * 10. rate [ ^Rate ] ]
            {runs. Rated new rate}') printNl].
    "=> #(1 10)"
    "=> #(2 10)"

    "Variables that the script declares further down keep their values."
    2 timesRepeat: [
        (shop run: 'Object subclass: Counted [ ]
            Counted name.
            Counted class extend [ | count | bump [ ^count := (count ifNil: [0]) + 1 ] ]
            Counted extend [ Total := 0. bump [ ^Total := Total + 1 ] ]
            {Counted bump. Counted new bump}') printNl]
    "=> #(1 1)"
    "=> #(2 2)"
]
