Set subclass: IdentitySet [
    "A set that tells its elements apart by identity.

     (IdentitySet with: 'a' copy with: 'a' copy) size >>> 2"

    asIdentitySet [ ^self ]
    asSet [ ^Set withAll: self ]
    identityIncludes: anObject [ ^self includes: anObject ]

    scanFor: anObject [
        <primitive: 'tableScanForIdenticalElement'>
        ^self scanFor: anObject hash: anObject identityHash
    ]

    entry: element matches: anObject [ ^element == anObject ]
]
