WeakKeyDictionary subclass: WeakIdentityKeyDictionary [
    "A dictionary with weak keys that tells them apart by identity."

    scanFor: key [
        <primitive: 'tableScanForIdenticalKey'>
        ^self scanFor: key hash: key identityHash
    ]

    entry: association matches: key [ ^association key == key ]
]
