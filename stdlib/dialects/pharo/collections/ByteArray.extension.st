ByteArray extend [
    booleanAt: index [ ^(self at: index) ~= 0 ]
    booleanAt: index put: aBoolean [ ^self at: index put: (aBoolean ifTrue: [1] ifFalse: [0]) ]

    destroy [
        "Wipe a key."
        self atAllPut: 0
    ]
]
