SmallDictionary subclass: SmallIdentityDictionary [
    "A small dictionary that tells its keys apart by identity.

     ((SmallIdentityDictionary with: 'a' copy -> 1) includesKey: 'a') >>> false"

    scanFor: key [
        <primitive: 'tableScanForIdenticalKey'>
        ^self scanFor: key hash: key identityHash
    ]

    entry: association matches: key [ ^association key == key ]
]
