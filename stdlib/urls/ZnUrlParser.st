Object subclass: ZnUrlParser [
    "Takes the text of a URL apart, from its end to its start, and fills a ZnUrl with the parts.
     The path stays as text in `rest`, since a relative one means little until it is resolved."
    | url rest |

    parse: aString defaultScheme: aSymbol into: aUrl [
        "Answer the path, still encoded."
        url := aUrl.
        rest := aString asString.
        (self cutAfter: $#) ifNotNil: [:text | url fragment: (self decode: text)].
        (self cutAfter: $?) ifNotNil: [:text | self parseQuery: text].
        self parseSchemeOr: aSymbol.
        url scheme == #mailto ifTrue: [self parseAuthority: rest. ^''].
        (rest beginsWith: '//') ifTrue: [ | authority |
            authority := (rest allButFirst: 2) copyUpTo: $/.
            rest := rest allButFirst: 2 + authority size.
            self parseAuthority: authority].
        ^rest
    ]

    decode: aString [ ^ZnPercentEncoder new decodePlusAsSpace: false; decode: aString ]

    "Private"

    cutAfter: aCharacter [
        | tail |
        (rest includes: aCharacter) ifFalse: [^nil].
        tail := rest copyAfter: aCharacter.
        rest := rest copyUpTo: aCharacter.
        ^tail
    ]

    parseQuery: text [
        (text substrings: '&') do: [:field |
            url
                queryAt: (field copyUpTo: $=) urlDecoded
                add: ((field includes: $=) ifTrue: [(field copyAfter: $=) urlDecoded])]
    ]

    parseSchemeOr: default [
        "As in Pharo, `name:1` has no scheme: one must be followed by // or be mailto."
        ((rest prefixMatchesRegex: '[A-Za-z][-+.A-Za-z0-9]*\://')
            or: [rest asLowercase beginsWith: 'mailto:']) ifTrue: [
                url scheme: (rest copyUpTo: $:).
                ^rest := rest copyAfter: $:].
        default ifNil: [^self].
        url scheme: default.
        (rest beginsWith: '/') ifFalse: [rest := '//' , rest]
    ]

    parseAuthority: text [
        | at address colon |
        at := text lastIndexOf: $@.
        at > 0 ifTrue: [self parseUser: (text first: at - 1)].
        address := text allButFirst: at.
        colon := address lastIndexOf: $:.
        colon > (address lastIndexOf: $]) ifTrue: [
            self parsePort: (address allButFirst: colon).
            address := address first: colon - 1].
        address ifNotEmpty: [url host: (self decode: address)]
    ]

    parseUser: text [
        url username: (self decode: (text copyUpTo: $:)).
        (text includes: $:) ifTrue: [url password: (self decode: (text copyAfter: $:))]
    ]

    parsePort: text [
        text isEmpty ifTrue: [^self].
        ((text matchesRegex: '[0-9]+') and: [text asInteger <= 65535]) ifFalse: [
            ZnPortNotANumber signal: text printString , ' is not a port from 0 to 65535'].
        url port: text asInteger
    ]
]
