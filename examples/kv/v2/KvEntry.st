KvEntry extend [
    "Version 2 counts the writes to each key. As an extension's, the variable outlives a return to
     version 1, so the requests that are still on this code can finish."
    | revision |

    revision [
        "An entry from before the upgrade has nil here."
        ^revision ifNil: [1]
    ]

    setRevision: anInteger [ revision := anInteger ]

    updatedTo: anObject [ ^(self class key: key value: anObject) setRevision: self revision + 1 ]

    asJsonValue [ ^{#key -> key. #value -> value. #revision -> self revision} asDictionary ]
]
