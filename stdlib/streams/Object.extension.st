Object extend [
    putOn: aStream [
        "Write myself for Stream>><<."
        aStream holdsCharacters
            ifTrue: [ aStream nextPutAll: self asString ]
            ifFalse: [ aStream nextPut: self ]
    ]
]
