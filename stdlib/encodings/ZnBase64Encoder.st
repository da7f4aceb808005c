Object subclass: ZnBase64Encoder [
    "Base64 (RFC 4648): four characters for every three bytes. Decoding skips white space.

     (ZnBase64Encoder new encode: 'spy' utf8Encoded) >>> 'c3B5'
     (ZnBase64Encoder new beForURLEncoding; noPadding; encode: #[251 255]) >>> '-_8'"
    | alphabet padding lineLength lineEnd strict whitespace |

    initialize [
        self standardAlphabetWith: $+ and: $/.
        padding := $=.
        lineEnd := String crlf.
        strict := true.
        whitespace := #separator
    ]

    "Options"

    alphabet [ ^alphabet ]

    alphabet: aString [
        aString asSet size = 64 ifFalse: [ ^self error: 'Base64 needs 64 different characters' ].
        alphabet := aString
    ]

    standardAlphabetWith: first and: second [
        alphabet := 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789' ,
            (String with: first with: second)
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
        | out bits count |
        out := WriteStream on: (String new: bytes size + 2 // 3 * 4).
        bits := count := 0.
        1 to: bytes size do: [ :index |
            bits := (bits bitAnd: 63) * 256 + (self byteFor: (bytes at: index)).
            count := count + 8.
            [ count >= 6 ] whileTrue: [
                count := count - 6.
                out nextPut: (alphabet at: (bits >> count bitAnd: 63) + 1) ] ].
        count > 0 ifTrue: [ out nextPut: (alphabet at: (bits << (6 - count) bitAnd: 63) + 1) ].
        padding ifNotNil: [ out next: out position negated \\ 4 put: padding ].
        ^self brokenIntoLines: out contents
    ]

    decode: aString [
        | digits out bits count |
        digits := self digitsOf: aString.
        out := WriteStream on: (ByteArray new: digits size * 3 // 4).
        bits := count := 0.
        1 to: digits size do: [ :index |
            bits := (bits bitAnd: 255) * 64 + (self valueOf: (digits at: index)).
            (count := count + 6) >= 8 ifTrue: [
                count := count - 8.
                out nextPut: (bits >> count bitAnd: 255) ] ].
        ^out contents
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
        ^lineEnd join: ((1 to: text size by: lineLength) collect: [ :start |
            text copyFrom: start to: (start + lineLength - 1 min: text size) ])
    ]

    digitsOf: aString [
        | text digits |
        text := aString reject: [ :each | self skips: each ].
        digits := text trimRight: [ :each | each == padding ].
        digits size \\ 4 = 1 ifTrue: [ ^self invalid: 'it ends inside a byte' ].
        (strict and: [ padding notNil and: [ text size ~= (digits size + 3 // 4 * 4) ] ]) ifTrue: [
            ^self invalid: 'it is not padded to a multiple of four characters' ].
        ^digits
    ]

    skips: aCharacter [
        whitespace == #any ifTrue: [
            ^aCharacter ~~ padding and: [ (alphabet includes: aCharacter) not ] ].
        ^whitespace notNil and: [ aCharacter isSeparator ]
    ]

    valueOf: digit [
        | index |
        index := alphabet indexOf: digit.
        index = 0 ifTrue: [ ^self invalid: digit printString , ' is not one of its digits' ].
        ^index - 1
    ]

    invalid: reason [ ^ZnCharacterEncodingError signal: 'Invalid Base64: ' , reason ]
]
