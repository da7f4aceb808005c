Object subclass: UUIDGenerator [
    "Another way to ask for a random UUID.

     UUIDGenerator next size >>> 16"

    UUIDGenerator class >> default [ ^self new ]
    UUIDGenerator class >> next [ ^self default next ]

    next [ ^UUID new ]
]
