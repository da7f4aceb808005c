"A class that is loaded again loses what the same file or folder no longer gives it."

Smalltalk load: 'fixtures/Workshop.st'.
Workshop during: [:shop |
    | selectors lamp |
    selectors := [:class | class selectors asSortedCollection asArray printNl].
    shop load: 'lamp.st' from: 'Object subclass: Lamp [ on [ ] off [ ] printString [ ^''lit'' ] ]
        Lamp >> dim [ ]
        Lamp class >> old [ ]
        Object subclass: Fuse [ blow [ ^#blown ] ]
        Integer extend [ watts [ ^self ] ]'.
    shop load: 'colour.st' from: 'Lamp extend [
        | colour |
        Default := #white.
        colour [ ^{colour. Default} ]
        colour: aSymbol [ colour := aSymbol ] ]'.
    lamp := Lamp new colour: #red.
    Lamp compile: 'flicker'.

    shop load: 'lamp.st' from: 'Object subclass: Lamp [ | level | on [ ] ]'.
    selectors value: Lamp.  "=> #(#colour #colour: #flicker #on)"
    selectors value: Lamp class.  "=> #()"
    lamp printString displayNl.  "=> a Lamp"

    "What came from elsewhere stays, and so do classes that the file no longer defines."
    lamp colour printNl.  "=> #(#red #white)"
    {Fuse new blow. 60 watts} printNl.  "=> #(#blown 60)"

    "So another file may define the class again with only what changes. That is warned of."
    "stderr: Lamp is also defined at"
    shop load: 'patch.st' from: 'Object subclass: Lamp [ | level | off [ ] ]'.
    selectors value: Lamp.  "=> #(#colour #colour: #flicker #off #on)"

    "A folder answers for the files that it has lost."
    shop at: 'app/Door.st' put: 'Object subclass: Door [ open [ ] ]'.
    shop at: 'app/locks/Door.st' put: 'Door extend [ | key | lock [ ] ]'.
    shop load: 'app'; delete: 'app/locks/Door.st'; load: 'app'.
    selectors value: Door.  "=> #(#open)"
    Door instVarNames printNl.  "=> #()"

    shop at: 'tree/Pot.class/properties.json' put: '{"name": "Pot", "super": "Object"}'.
    shop at: 'tree/Pot.class/instance/boil.st' put: 'heat' , String lf , 'boil ^1'.
    shop at: 'tree/Pot.class/instance/pour.st' put: 'heat' , String lf , 'pour ^2'.
    shop load: 'tree'; delete: 'tree/Pot.class/instance/pour.st'; load: 'tree'.
    selectors value: Pot  "=> #(#boil)"
]
