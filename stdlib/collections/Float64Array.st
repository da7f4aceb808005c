FloatArray subclass: Float64Array [
    "A fixed number of double-precision floats.

     (Float64Array with: 0.1) first = 0.1 >>> true"
    <shape: #doubleWord>

    at: index [
        <primitive: 'packedFloat64At'>
        ^self errorReadingAt: index
    ]

    at: index put: aNumber [
        <primitive: 'packedFloat64AtPut'>
        ^self at: index putConverted: aNumber
    ]

    byteSize [ ^self size * 8 ]
]
