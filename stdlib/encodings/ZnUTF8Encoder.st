ZnUTFEncoder subclass: ZnUTF8Encoder [
    "UTF-8: one byte for ASCII, and two to four for the rest.

         0xxxxxxx
         110xxxxx 10xxxxxx
         1110xxxx 10xxxxxx 10xxxxxx
         11110xxx 10xxxxxx 10xxxxxx 10xxxxxx

     (ZnUTF8Encoder new encodeString: '€') >>> #[226 130 172]"

    ZnUTF8Encoder class >> identifiers [ ^#('utf8') ]

    extendsAscii [ ^true ]
    encodeString: aString [ ^aString utf8Encoded ]

    nextCodePointFromStream: bytes [
        | lead |
        lead := bytes next ifNil: [ ^self errorIncomplete ].
        lead < 16r80 ifTrue: [ ^lead ].
        (lead < 16rC0 or: [ lead >= 16rF8 ]) ifTrue: [
            ^self invalid: 'byte ' , lead printString , ' cannot start a character' ].
        lead < 16rE0 ifTrue: [ ^self continue: lead - 16rC0 for: 1 from: bytes atLeast: 16r80 ].
        lead < 16rF0 ifTrue: [ ^self continue: lead - 16rE0 for: 2 from: bytes atLeast: 16r800 ].
        ^self continue: lead - 16rF0 for: 3 from: bytes atLeast: 16r10000
    ]

    nextPutCodePoint: codePoint toStream: bytes [
        codePoint < 16r80
            ifTrue: [ bytes nextPut: codePoint ]
            ifFalse: [ bytes nextPutAll: codePoint asCharacter asString utf8Encoded ]
    ]

    backOnStream: bytes [ [ self isContinuation: bytes back ] whileTrue ]

    ensureAtBeginOfCodePointOnStream: bytes [
        "A stray byte belongs to no character, so the position stays for the next read to fail."
        | start |
        start := bytes position.
        (self isContinuation: (bytes peek ifNil: [ ^self ])) ifFalse: [ ^self ].
        1 to: (3 min: start) do: [ :back |
            bytes position: start - back.
            bytes peek >= (#(16rC0 16rE0 16rF0) at: back) ifTrue: [ ^self ].
            (self isContinuation: bytes peek) ifFalse: [ ^bytes position: start ] ].
        bytes position: start
    ]

    "Private"

    decodeRest: bytes [
        "The slow way is what finds the fault, and lets a handler mend it."
        ^bytes asByteArray utf8DecodedOrNil ifNil: [ super decodeRest: bytes ]
    ]

    continue: leadBits for: count from: bytes atLeast: smallest [
        | codePoint |
        codePoint := leadBits.
        1 to: count do: [ :index |
            (self isContinuation: (bytes peek ifNil: [ ^self errorIncomplete ])) ifFalse: [
                ^self invalid: 'byte ' , bytes peek printString , ' cannot continue a character' ].
            codePoint := codePoint * 64 + (bytes next - 16r80) ].
        codePoint < smallest ifTrue: [ ^self invalid: 'a character has more bytes than it needs' ].
        (self canEncode: codePoint) ifTrue: [ ^codePoint ].
        ^self invalid: codePoint printString , ' is not the code point of a character'
    ]

    isContinuation: byte [ ^(byte bitAnd: 16rC0) = 16r80 ]
    invalid: reason [ ^self badInput: ZnInvalidUTF8 because: reason ]

    nextFromStream: bytes [
        "A byte-order mark at the very start is no part of the text."
        | character |
        character := super nextFromStream: bytes.
        ^(character codePoint = 16rFEFF and: [bytes position = 3 and: [bytes atEnd not]]) ifTrue: [super nextFromStream: bytes] ifFalse: [character]
    ]
]
