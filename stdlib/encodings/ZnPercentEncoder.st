Object subclass: ZnPercentEncoder [
    "The encoding of text inside URLs (RFC 3986): each byte of an unsafe character becomes %XX.
     Decoding takes a plus for a space, as forms send it, unless told not to.

     (ZnPercentEncoder new decode: 'caf%C3%A9+noir') >>> 'café noir'"
    | characterEncoder safeSet decodePlusAsSpace |

    initialize [
        characterEncoder := ZnCharacterEncoder utf8.
        safeSet := 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~'.
        decodePlusAsSpace := true
    ]

    "Options"

    characterEncoder [ ^characterEncoder ]
    characterEncoder: encoding [ characterEncoder := encoding asZnCharacterEncoder ]
    safeSet [ ^safeSet ]
    safeSet: characters [ safeSet := characters ]
    decodePlusAsSpace [ ^decodePlusAsSpace ]
    decodePlusAsSpace: aBoolean [ decodePlusAsSpace := aBoolean ]

    "Converting"

    encode: aString [
        ^String new: aString size streamContents: [ :out |
            (characterEncoder encodeString: aString) do: [ :byte |
                (byte < 128 and: [ safeSet includes: byte asCharacter ])
                    ifTrue: [ out nextPut: byte asCharacter ]
                    ifFalse: [
                        out nextPut: $%.
                        out nextPut: (byte // 16) asCharacterDigit.
                        out nextPut: (byte \\ 16) asCharacterDigit ] ] ]
    ]

    decode: aString [
        | input |
        input := (decodePlusAsSpace
            ifTrue: [ aString copyReplaceAll: '+' with: ' ' ]
            ifFalse: [ aString ]) readStream.
        ^characterEncoder decodeRest: (ByteArray new: aString size streamContents: [ :bytes |
            input do: [ :each |
                each == $%
                    ifTrue: [ bytes nextPut: (self byteFromHex: (input next: 2)) ]
                    ifFalse: [ characterEncoder nextPut: each toStream: bytes ] ] ])
    ]

    "Private"

    byteFromHex: digits [
        (digits count: [ :each | each hexDigitValue notNil ]) = 2 ifFalse: [
            ^ZnCharacterEncodingError signal:
                'Invalid percent encoding: %' , digits , ' is not two hexadecimal digits' ].
        ^digits first digitValue * 16 + digits last digitValue
    ]
]
