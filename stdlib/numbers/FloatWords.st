Object subclass: FloatWords [
    "What `Float new: 2` answers. Binary decoders written for Pharo fill a new float with its high
     and its low 32 bits, but floats here never change. So this takes the two words, and then
     becomes the float. That costs a full collection, which `Float fromIEEE64Bit:` does not.

     ((Float new: 2) at: 1 put: 16r3FF80000; at: 2 put: 0; yourself) >>> 1.5"
    | words |

    initialize [ words := Array new: 2 ]

    at: index put: word [ ^self basicAt: index put: word ]

    basicAt: index put: word [
        (word isInteger and: [word between: 0 and: 16rFFFFFFFF]) ifFalse: [
            ^self error: word printString , ' is not an unsigned integer of 32 bits'].
        words at: index put: word.
        (words includes: nil) ifTrue: [^word].
        {self} elementsForwardIdentityTo: {Float fromIEEE64Bit: words first << 32 + words last}.
        ^word
    ]
]
