ArrayedCollection subclass: FloatArray [
    "A fixed number of floats, stored as raw bits. FloatArray new: makes a Float32Array.

     (#(1 2) asFloatArray dot: #(3 4)) >>> 11.0"

    FloatArray class >> new: size [
        ^self == FloatArray ifTrue: [Float32Array new: size] ifFalse: [super new: size]
    ]

    atAllPut: aNumber [ self fillFrom: 1 to: self size with: aNumber ]

    fillFrom: start to: stop with: aNumber [
        start to: stop do: [:index | self at: index put: aNumber]
    ]

    at: index putConverted: anObject [
        (anObject isNumber and: [anObject isFloat not])
            ifFalse: [^self errorWritingAt: index put: anObject].
        self at: index put: anObject asFloat.
        ^anObject
    ]

    "Vectors"

    dot: other [
        | total |
        total := 0.0.
        self with: other do: [:a :b | total := a * b + total].
        ^total
    ]

    squaredLength [ ^self dot: self ]
    length [ ^self squaredLength sqrt ]
    normalize [ self /= self length ]

    "Arithmetic in place"

    += other [ self replaceFrom: 1 to: self size with: self + other ]
    -= other [ self replaceFrom: 1 to: self size with: self - other ]
    *= other [ self replaceFrom: 1 to: self size with: self * other ]
    /= other [ self replaceFrom: 1 to: self size with: self / other ]
]
