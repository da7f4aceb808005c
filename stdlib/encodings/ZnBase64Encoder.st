Object subclass: ZnBase64Encoder [
    "Base64 (RFC 4648): four characters for every three bytes. Decoding skips white space.

     (ZnBase64Encoder new encode: 'spy' utf8Encoded) >>> 'c3B5'
     (ZnBase64Encoder new beForURLEncoding; noPadding; encode: #[251 255]) >>> '-_8'"
    | alphabet padding lineLength lineEnd strict whitespace |

    ZnBase64Encoder class >> standardAlphabet [ ^'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/' ]

    initialize [
        alphabet := ZnBase64Encoder standardAlphabet.
        padding := $=.
        strict := true.
        whitespace := #separator
    ]

    "Options"

    alphabet [ ^alphabet copy ]

    alphabet: aString [
        aString asSet size = 64 ifFalse: [ ^self error: 'Base64 needs 64 different characters' ].
        alphabet := aString
    ]

    standardAlphabetWith: first and: second [
        alphabet := (ZnBase64Encoder standardAlphabet first: 62) , (String with: first with: second)
    ]

    beForURLEncoding [ self standardAlphabetWith: $- and: $_; beLenient ]
    padding: aCharacterOrNil [ padding := aCharacterOrNil ]
    noPadding [ self padding: nil ]
    breakLines [ self breakLinesAt: 76 ]
    breakLinesAt: length [ lineLength := length ]
    lineEndConvention: aSymbol [ lineEnd := String perform: aSymbol ]
    beStrict [ strict := true ]

    beLenient [
        "Accept input whose padding is missing."
        strict := false
    ]

    whitespace: mode [
        "Choose what decoding skips: #separator, #any character outside the alphabet, or nil."
        whitespace := mode
    ]

    "Converting"

    encode: bytes [
        | digits done last bits count |
        digits := String new: (padding ifNil: [ bytes size * 4 + 2 // 3 ] ifNotNil: [ bytes size + 2 // 3 * 4 ]).
        done := self countGroups: [ :first | self encode: bytes into: digits after: first ].
        last := done * 4.
        bits := count := 0.
        done * 3 + 1 to: bytes size do: [ :index |
            bits := (bits bitAnd: 63) * 256 + (self byteFor: (bytes at: index)).
            count := count + 8.
            [ count >= 6 ] whileTrue: [
                count := count - 6.
                digits at: (last := last + 1) put: (alphabet at: (bits >> count bitAnd: 63) + 1) ] ].
        count > 0 ifTrue: [ digits at: (last := last + 1) put: (alphabet at: (bits << (6 - count) bitAnd: 63) + 1) ].
        last + 1 to: digits size do: [ :index | digits at: index put: padding ].
        ^self brokenIntoLines: digits
    ]

    decode: aString [
        "Most texts have nothing to skip, so that is tried first."
        ^self decode: aString ifStray: [ :first |
            self decode: (aString reject: [ :each | self skips: each ]) ifStray: [ :stray |
                self invalid: stray printString , ' is not one of its digits' ] ]
    ]

    "Private"

    byteFor: element [
        | byte |
        byte := element asInteger.
        (byte >= 0 and: [ byte <= 255 ]) ifTrue: [ ^byte ].
        ^ZnCharacterEncodingError signal:
            'Base64 encodes bytes, not ' , element printString , '; send text utf8Encoded first'
    ]

    brokenIntoLines: text [
        lineLength ifNil: [ ^text ].
        ^(lineEnd ifNil: [ String crlf ]) join: ((1 to: text size by: lineLength) collect: [ :start |
            text copyFrom: start to: (start + lineLength - 1 min: text size) ])
    ]

    decode: text ifStray: aBlock [
        | size bytes done last bits count |
        size := text size.
        [ size > 0 and: [ (text at: size) == padding ] ] whileTrue: [ size := size - 1 ].
        bytes := ByteArray new: size * 3 // 4.
        done := self countGroups: [ :first | self decode: text into: bytes after: first ].
        last := done * 3.
        bits := count := 0.
        done * 4 + 1 to: size do: [ :index | | place |
            (place := alphabet indexOf: (text at: index)) = 0 ifTrue: [ ^aBlock value: (text at: index) ].
            bits := (bits bitAnd: 255) * 64 + place - 1.
            (count := count + 6) >= 8 ifTrue: [
                count := count - 8.
                bytes at: (last := last + 1) put: (bits >> count bitAnd: 255) ] ].
        size \\ 4 = 1 ifTrue: [ ^self invalid: 'it ends inside a byte' ].
        (strict and: [ padding notNil and: [ text size ~= (size + 3 // 4 * 4) ] ]) ifTrue: [
            ^self invalid: 'it is not padded to a multiple of four characters' ].
        ^bytes
    ]

    countGroups: aBlock [
        "The block does a piece of the groups that follow so many, and answers how many are done then."
        | done before |
        alphabet = ZnBase64Encoder standardAlphabet ifFalse: [ ^0 ].
        done := 0.
        [ done := aBlock value: (before := done). done - before = Pieces size ] whileTrue.
        ^done
    ]

    encode: bytes into: digits after: count [
        <primitive: 'base64EncodeGroups'>
        ^count
    ]

    decode: digits into: bytes after: count [
        <primitive: 'base64DecodeGroups'>
        ^count
    ]

    skips: aCharacter [
        whitespace == #any ifTrue: [
            ^aCharacter ~~ padding and: [ (alphabet includes: aCharacter) not ] ].
        ^whitespace notNil and: [ aCharacter isSeparator ]
    ]

    invalid: reason [ ^ZnCharacterEncodingError signal: 'Invalid Base64: ' , reason ]
]
