OrderedDictionary subclass: OrderedIdentityDictionary [
    "An ordered dictionary that tells its keys apart by identity.

     {'a' copy -> 1. 'a' copy -> 2} asOrderedIdentityDictionary values >>> #(1 2)"

    keyAtValue: anObject ifAbsent: aBlock [ ^self keyAtIdentityValue: anObject ifAbsent: aBlock ]

    dictionaryClass [ ^IdentityDictionary ]

    scanFor: key [
        <primitive: 'tableScanForIdenticalKey'>
        ^self scanFor: key hash: key identityHash
    ]

    entry: association matches: key [ ^association key == key ]
]
