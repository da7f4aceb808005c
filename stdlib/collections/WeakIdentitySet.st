WeakSet subclass: WeakIdentitySet [
    "A weak set that tells its elements apart by identity."

    scanFor: anObject [
        <primitive: 'tableScanForIdenticalElement'>
        ^self scanFor: anObject hash: anObject identityHash
    ]

    entry: element matches: anObject [ ^element == anObject ]
]
