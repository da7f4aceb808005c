Object subclass: FloatWords [
    "What `Float new: 2` answers. Binary decoders written for Pharo fill a new float with its high
     and its low 32 bits, but floats here never change. So this takes the two words, and then
     turns into a boxed float where it lies. It can have no instance variables.

     ((Float new: 2) at: 1 put: 16r3FF80000; at: 2 put: 0; yourself) >>> 1.5"

    FloatWords class >> new [
        <primitive: 'floatWordsNew'>
        ^self primitiveFailed
    ]

    at: index put: word [ ^self basicAt: index put: word ]

    basicAt: index put: word [
        <primitive: 'floatWordsAtPut'>
        (word isInteger and: [word between: 0 and: 16rFFFFFFFF]) ifFalse: [
            ^self error: word printString , ' is not an unsigned integer of 32 bits'].
        ^self errorSubscriptBounds: index
    ]
]
