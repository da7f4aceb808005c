Set subclass: PluggableSet [
    "A set whose hash and equality are blocks. Equal elements must get the same hash."
    | hashBlock equalBlock |

    PluggableSet class >> integerSet [ ^self new ]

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
        ^self size
    ]

    storeCreationOn: aStream [
        super storeCreationOn: aStream.
        aStream nextPutAll: ' hashBlock: '; store: hashBlock.
        aStream nextPutAll: '; equalBlock: '; store: equalBlock; nextPutAll: '; yourself'
    ]

    scanFor: key [
        ^self scanFor: key hash: (hashBlock ifNil: [key hash] ifNotNil: [hashBlock value: key])
    ]

    entry: element matches: key [
        ^equalBlock ifNil: [element = key] ifNotNil: [equalBlock value: element value: key]
    ]
]
