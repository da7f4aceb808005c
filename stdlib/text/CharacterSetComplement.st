Collection subclass: CharacterSetComplement [
    "Every character that is not in some CharacterSet.

     ('abc' asCharacterSet complement includes: $λ) >>> true"
    | absent |

    CharacterSetComplement class >> of: aCharacterSet [ ^self basicNew setAbsent: aCharacterSet ]

    setAbsent: aCharacterSet [ absent := aCharacterSet ]

    includes: anObject [ ^anObject isCharacter and: [ (absent includes: anObject) not ] ]
    size [ ^Unicode maxValue + 1 - absent size ]
    complement [ ^absent copy ]
    byteArrayMap [ ^absent byteArrayMap collect: [ :each | 1 - each ] ]
    asCharacterSet [ ^self ]

    add: aCharacter [ ^absent remove: aCharacter ]

    remove: aCharacter ifAbsent: aBlock [
        ^(self includes: aCharacter) ifTrue: [ absent add: aCharacter ] ifFalse: [ aBlock value ]
    ]

    do: aBlock [
        0 to: Unicode maxValue do: [ :code |
            (absent includes: code asCharacter) ifFalse: [ aBlock value: code asCharacter ] ]
    ]

    copyEmpty [ ^CharacterSet new ]
    postCopy [ absent := absent copy ]
    = anObject [ ^self class == anObject class and: [ absent = anObject complement ] ]
    hash [ ^absent hash bitXor: 1 ]
    printOn: aStream [ aStream print: absent; nextPutAll: ' complement' ]
]
