Collection subclass: CharacterSet [
    "A set of characters, with a table for the first 256 so that testing one is quick.
     It enumerates in the order of code points.

     (CharacterSet separators includes: Character tab) >>> true"
    | byteMap wideCharacters |

    CharacterSet class >> new: ignoredSize [ ^self new ]
    CharacterSet class >> empty [ ^self new ]
    CharacterSet class >> newFrom: characters [ ^self new addAll: characters; yourself ]
    CharacterSet class >> withAll: characters [ ^self newFrom: characters ]
    CharacterSet class >> allCharacters [ ^self newFrom: Character allByteCharacters ]
    CharacterSet class >> separators [ ^self newFrom: Character separators ]
    CharacterSet class >> nonSeparators [ ^self separators complement ]
    CharacterSet class >> crlf [ ^self newFrom: String crlf ]

    initialize [
        byteMap := ByteArray new: 256.
        wideCharacters := Set new
    ]

    "Accessing"

    includes: anObject [
        anObject isCharacter ifFalse: [ ^false ].
        ^anObject codePoint < 256
            ifTrue: [ (byteMap at: anObject codePoint + 1) = 1 ]
            ifFalse: [ wideCharacters includes: anObject ]
    ]

    size [ ^(byteMap occurrencesOf: 1) + wideCharacters size ]
    byteArrayMap [ ^byteMap ]
    hasWideCharacters [ ^wideCharacters notEmpty ]
    complement [ ^CharacterSetComplement of: self copy ]

    "Adding and removing"

    add: aCharacter [
        aCharacter isOctetCharacter
            ifTrue: [ byteMap at: aCharacter codePoint + 1 put: 1 ]
            ifFalse: [ wideCharacters add: aCharacter ].
        ^aCharacter
    ]

    remove: aCharacter [
        "As in Pharo, removing what is absent is no error."
        ^self remove: aCharacter ifAbsent: [ aCharacter ]
    ]

    remove: aCharacter ifAbsent: aBlock [
        (self includes: aCharacter) ifFalse: [ ^aBlock value ].
        aCharacter isOctetCharacter
            ifTrue: [ byteMap at: aCharacter codePoint + 1 put: 0 ]
            ifFalse: [ wideCharacters remove: aCharacter ].
        ^aCharacter
    ]

    removeAll [ self initialize ]

    "Enumerating"

    do: aBlock [
        0 to: 255 do: [ :code |
            (byteMap at: code + 1) = 1 ifTrue: [ aBlock value: (Character value: code) ] ].
        wideCharacters asArray sort do: aBlock
    ]

    collect: aBlock [ ^self asSet collect: aBlock ]

    "Comparing and copying"

    = anObject [ ^self species == anObject species and: [ self asString = anObject asString ] ]
    hash [ ^self asString hash ]
    asString [ ^String withAll: self asArray ]
    asCharacterSet [ ^self ]

    postCopy [
        byteMap := byteMap copy.
        wideCharacters := wideCharacters copy
    ]
]
