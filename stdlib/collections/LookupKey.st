Magnitude subclass: LookupKey [
    "Something that is compared, ordered and hashed by its key.

     (LookupKey key: 1) < (LookupKey key: 2) >>> true"
    | key |

    LookupKey class >> key: anObject [ ^self basicNew key: anObject ]

    key [ ^key ]
    key: anObject [ key := anObject ]
    < other [ ^key < other key ]
    = other [ ^self species == other species and: [key = other key] ]
    hash [ ^key hash ]
    keyedHashOfContents [ ^key keyedHash ]
    printOn: aStream [ key printOn: aStream ]
]
