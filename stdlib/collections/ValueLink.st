Link subclass: ValueLink [
    "The node in which a LinkedList keeps an object that is not a Link itself.

     (LinkedList with: 3) firstLink value >>> 3"
    | value |

    ValueLink class >> value: anObject [ ^self basicNew value: anObject ]

    value [ ^value ]
    value: anObject [ value := anObject ]
    hash [ ^value hash ]

    = other [
        ^self species == other species and: [value = other value and: [nextLink == other nextLink]]
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: value; nextPut: $)
    ]
]
