Object subclass: KvEntry [
    "A key and its value. An entry never changes, so any process may read one."
    | key value |

    KvEntry class >> key: aString value: anObject [ ^self new setKey: aString value: anObject ]

    setKey: aString value: anObject [
        key := aString.
        value := anObject
    ]

    value [ ^value ]

    updatedTo: anObject [ ^self class key: key value: anObject ]

    asJsonValue [ ^{#key -> key. #value -> value} asOrderedDictionary ]
]
