String extend [
    "Hashing"

    hash [
        <primitive: 'stringHash'>
        ^(Pieces hashOf: self using: [:piece | piece hashOfPiece]) bitAnd: 16r3FFFFFFF
    ]

    hashOfPiece [
        <primitive: 'stringHash'>
        ^self primitiveFailed
    ]

    keyedHashOfContents [
        <primitive: 'keyedHash'>
        ^Pieces hashOf: self using: [:piece | piece keyedHashOfContents]
    ]
]
