ZnCharacterEncoder subclass: ZnByteEncoder [
    "An encoding with one byte for each character: ASCII, ISO 8859, a Windows code page, KOI8 or Mac Roman.

     (#[128 53] decodeWith: 'windows-1252') >>> '€5'"
    | identifier alphabet |

    ZnByteEncoder class >> identifiers [ ^self commonIdentifiers , self systemCharsets keys ]

    ZnByteEncoder class >> commonIdentifiers [
        ^#('latin1' 'iso88591' 'null' 'ascii' 'usascii' 'latin9' 'iso885915' 'cp1252' 'windows1252')
    ]

    initialize [ self identifier: 'latin1' ]
    identifier [ ^identifier ]

    identifier: aString [
        identifier := aString asSymbol.
        alphabet := Character allByteCharacters.
        (#(#ascii #usascii) includes: identifier) ifTrue: [ alphabet := alphabet first: 128 ].
        (#(#latin9 #iso885915) includes: identifier) ifTrue: [ self addLatin9 ].
        (#(#cp1252 #windows1252) includes: identifier) ifTrue: [ self addWindows1252 ].
        (self class commonIdentifiers includes: identifier) ifFalse: [ self takeTableOf: (self class systemCharsets at: aString asString) ]
    ]

    extendsAscii [ ^true ]
    characterDomain [ ^(alphabet copyWithout: 16rFFFD asCharacter) asSet ]

    nextCodePointFromStream: bytes [
        | byte |
        byte := bytes next ifNil: [ ^self errorIncomplete ].
        (byte < alphabet size and: [ (alphabet at: byte + 1) codePoint ~= 16rFFFD ]) ifTrue: [ ^(alphabet at: byte + 1) codePoint ].
        ^self badInput: ZnCharacterEncodingError because: 'byte ' , byte printString , ' is unused'
    ]

    nextPutCodePoint: codePoint toStream: bytes [
        | index |
        index := alphabet indexOf: codePoint asCharacter.
        (index = 0 or: [ codePoint = 16rFFFD ]) ifTrue: [ ^self errorCannotEncode: codePoint ].
        bytes nextPut: index - 1
    ]

    backOnStream: bytes [ bytes back ]

    "Private: where each differs from Latin-1"

    addLatin9 [
        #(16rA4 16rA6 16rA8 16rB4 16rB8 16rBC 16rBD 16rBE) with: '€ŠšŽžŒœŸ' do: [ :byte :each |
            alphabet at: byte + 1 put: each ]
    ]

    addWindows1252 [
        | codePoints |
        codePoints := #(
            16r20AC 16r0081 16r201A 16r0192 16r201E 16r2026 16r2020 16r2021
            16r02C6 16r2030 16r0160 16r2039 16r0152 16r008D 16r017D 16r008F
            16r0090 16r2018 16r2019 16r201C 16r201D 16r2022 16r2013 16r2014
            16r02DC 16r2122 16r0161 16r203A 16r0153 16r009D 16r017E 16r0178).
        codePoints withIndexDo: [ :each :index | alphabet at: 128 + index put: each asCharacter ]
    ]

    ZnByteEncoder class >> systemCharsets [
        "Answer the C library's name for each identifier whose table comes from there."
        | names |
        names := OrderedDictionary new.
        #(2 3 4 5 6 7 8 9 10 13 14 16) do: [:each | names at: 'iso8859' , each printString put: 'ISO-8859-' , each printString].
        #(2 3 4 5 6) do: [:each | names at: 'latin' , each printString put: 'LATIN' , each printString].
        #(437 850 866 874 1250 1251 1253 1254 1255 1256 1257 1258) do: [:each |
            #('cp' 'windows' 'ibm') do: [:maker | names at: maker , each printString put: 'CP' , each printString]].
        #('koi8r' 'KOI8-R' 'koi8u' 'KOI8-U' 'macroman' 'MACINTOSH' 'macintosh' 'MACINTOSH' 'cyrillic' 'ISO-8859-5' 'greek' 'ISO-8859-7')
            pairsDo: [:identifier :name | names at: identifier put: name].
        ^names
    ]

    takeTableOf: charset [
        "U+FFFD marks a byte that stands for nothing."
        128 to: 255 do: [:byte |
            alphabet at: byte + 1 put: (((ByteArray with: byte) convertedToUtf8From: charset)
                ifNil: [16rFFFD asCharacter]
                ifNotNil: [:bytes | bytes utf8Decoded first])]
    ]
]
