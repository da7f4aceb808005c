UUID extend [
    asJsonValue [
        "(Json print: UUID nilUUID) size >>> 38"
        ^self asString
    ]
]
