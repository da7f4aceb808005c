"Each ephemeron's key is held only by the one before, or by a suspended process that is."
Object subclass: Tie [
    <shape: #ephemeron>
    | key next |
    Mourned := 0.
    Tie class >> mourned [ ^Mourned ]
    Tie class >> chainOf: count from: holder [
        ^(1 to: count) collect: [:each | | key tie |
            key := Object new.
            tie := self new key: key next: (each even ifTrue: [self processHolding: holder first] ifFalse: [holder first]).
            holder at: 1 put: key.
            tie]
    ]
    Tie class >> processHolding: anObject [ ^[anObject yourself] newProcess ]
    key: aKey next: anObject [ key := aKey. next := anObject ]
    mourn [ Mourned := Mourned + 1 ]
]

holder := Array new: 1.
ties := Tie chainOf: 200 from: holder.
Smalltalk garbageCollect.
Tie mourned printNl. "=> 0"

holder at: 1 put: nil.
Smalltalk garbageCollect.
Tie mourned printNl. "=> 200"
