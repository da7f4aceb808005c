"A young object that only an old one refers to survives, however it was stored there."

Object subclass: Holder [
    | viaSetter viaMethod viaReflection |
    Shared := nil.
    viaSetter: anObject [ viaSetter := anObject ]
    fill: anInteger [ viaMethod := {anInteger}. Shared := {anInteger + 1} ]
    contents [ ^{viaSetter. viaMethod. Shared. viaReflection} ]
    boxed [ | value | ^{[:it | value := it]. [value]} ]
]

holder := Holder new.
array := Array new: 4.
box := holder boxed.
text := String new: 2 withAll: $a.
Smalltalk garbageCollect.

1 to: 3 do: [:round |
    holder viaSetter: {round}; fill: round + 1; instVarAt: 3 put: {round + 3}.
    array at: 1 put: {round}; basicAt: 2 put: 1e300 * round.
    array replaceFrom: 3 to: 4 with: {{round}. 1 << 70} startingAt: 1.
    box first value: {round}.
    global := {round}.
    text at: 1 put: $€.
    round timesRepeat: [Smalltalk garbageCollectMost. Array new: 100 withAll: 0]].

holder contents printNl.  "=> #(#(3) #(4) #(5) #(6))"
(array = {{3}. 1e300 * 3. {3}. 1 << 70}) printNl.  "=> true"
{box second value. global} printNl.  "=> #(#(3) #(3))"
text printNl.  "=> '€a'"
