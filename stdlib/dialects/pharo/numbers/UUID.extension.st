UUID extend [
    readFrom: aStream [ self replaceFrom: 1 to: 16 with: (self class fromString: (aStream next: 36) asString) startingAt: 1 ]
]
