FloatArray subclass: Float32Array [
    "A fixed number of single-precision floats.

     (Float32Array with: 0.1) first = 0.1 >>> false"
    <shape: #word>

    at: index [
        <primitive: 'packedFloat32At'>
        ^self errorReadingAt: index
    ]

    at: index put: aNumber [
        <primitive: 'packedFloat32AtPut'>
        ^self at: index putConverted: aNumber
    ]

    byteSize [ ^self size * 4 ]
]
