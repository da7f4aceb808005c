Dictionary subclass: IdentityDictionary [
    "A dictionary that tells its keys apart by identity.

     ((IdentityDictionary with: 'a' copy -> 1) includesKey: 'a') >>> false"

    keyAtValue: anObject ifAbsent: aBlock [ ^self keyAtIdentityValue: anObject ifAbsent: aBlock ]

    scanFor: key [
        <primitive: 'tableScanForIdenticalKey'>
        ^self scanFor: key hash: key identityHash
    ]

    entry: association matches: key [ ^association key == key ]
]
