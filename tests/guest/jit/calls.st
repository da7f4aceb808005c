"Calls that were inlined, and objects that were never made, are there as soon as anything looks."
"no stress: its loops are long"

Object subclass: Probe [
    | log |
    initialize [ log := OrderedCollection new ]
    log [ ^log asArray ]
    inner: turn [ turn = 90000 ifTrue: [log add: thisContext sender sender selector] ]
    middle: turn [ self inner: turn ]
    outer: turn [ self middle: turn ]

    pointAt: turn [
        | point same |
        same := point := turn @ (turn * 0.5).
        turn = 90000 ifTrue: [log add: point; add: point == same].
        ^point x
    ]

    first: all over: limit [
        [all do: [:each | each > limit ifTrue: [^each]]] ensure: [limit = 0 ifTrue: [log add: #left]].
        ^nil
    ]

    escapeAt: turn [
        #(1 2) do: [:each | turn = 90000 ifTrue: [self apply: [^#afar]]].
        ^#near
    ]
    apply: aBlock [ ^[aBlock value] on: ZeroDivide do: [0] ]
]

probe := Probe new.
1 to: 90000 do: [:turn |
    probe outer: turn; pointAt: turn; first: #(1 2 3) over: (90000 - turn min: 2).
    last := probe escapeAt: turn].
probe log printNl.  "=> {#outer:. (90000@45000.0). true. #left}"
last printNl.  "=> #afar"
