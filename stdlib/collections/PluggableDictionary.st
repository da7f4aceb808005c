Dictionary subclass: PluggableDictionary [
    "A dictionary whose hash and equality of keys are blocks. Equal keys must get the same hash."
    | hashBlock equalBlock |

    PluggableDictionary class >> integerDictionary [ ^self new ]

    hashBlock [ ^hashBlock ]
    equalBlock [ ^equalBlock ]
    equalBlock: aBlock [ equalBlock := aBlock ]

    hashBlock: aBlock [
        hashBlock := aBlock.
        self rehash
    ]

    copyEmpty [ ^super copyEmpty hashBlock: hashBlock; equalBlock: equalBlock; yourself ]

    hash [
        "The blocks may take keys for equal whose own hashes differ."
        ^self values asBag hash
    ]

    storeCreationOn: aStream [
        super storeCreationOn: aStream.
        aStream nextPutAll: ' hashBlock: '; store: hashBlock.
        aStream nextPutAll: '; equalBlock: '; store: equalBlock; nextPutAll: '; yourself'
    ]

    scanFor: key [
        ^self scanFor: key hash: (hashBlock ifNil: [key hash] ifNotNil: [hashBlock value: key])
    ]

    entry: entry matches: key [
        ^equalBlock ifNil: [entry key = key] ifNotNil: [equalBlock value: entry key value: key]
    ]

    = other [ ^super = other and: [hashBlock = other hashBlock and: [equalBlock = other equalBlock]] ]
]
