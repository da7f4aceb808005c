Object subclass: KvEntry [
    "Version 2 counts the writes to each key. Methods that are not given here stay as they are."
    | key revision value |

    revision [
        "An entry from before the upgrade has nil here."
        ^revision ifNil: [1]
    ]

    setRevision: anInteger [ revision := anInteger ]

    updatedTo: anObject [ ^(self class key: key value: anObject) setRevision: self revision + 1 ]

    asJsonValue [ ^{#key -> key. #value -> value. #revision -> self revision} asOrderedDictionary ]
]
