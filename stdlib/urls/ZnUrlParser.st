Object subclass: ZnUrlParser [
    "Takes the text of a URL apart, from its end to its start, and fills a ZnUrl with the parts.
     The path stays as text in `rest`, since a relative one means little until it is resolved."
    | url rest |

    parse: aString defaultScheme: aSymbol into: aUrl [
        "Answer the path, still encoded."
        url := aUrl.
        rest := aString asString trimBoth.
        (self cutAfter: $#) ifNotNil: [:text | url fragment: (url partSpelled: text)].
        (self cutAfter: $?) ifNotNil: [:text | url addEncodedQuery: text].
        self parseSchemeOr: aSymbol.
        url scheme == #mailto ifTrue: [self parseAuthority: rest. ^''].
        (rest beginsWith: '//') ifTrue: [ | authority |
            authority := (rest allButFirst: 2) copyUpTo: $/.
            rest := (rest allButFirst: 2 + authority size) ifEmpty: ['/'].
            self parseAuthority: authority].
        ^rest
    ]

    "Escapes"

    decode: aString [ ^ZnPercentEncoder new decodePlusAsSpace: false; decode: aString ]

    encode: aString keeping: marks [
        | encoder |
        encoder := ZnPercentEncoder new.
        ^encoder safeSet: encoder safeSet , '!$''()*,;' , marks; encode: aString
    ]

    spell: text [
        "Answer a part that came encoded, changing only what no URL may hold, such as a space."
        ^self encode: text keeping: '%&+=:@/?[]'
    ]

    normalize: text [
        "Answer the one spelling of all those that RFC 3986 takes for the same."
        ^text copyWithRegex: '%[[:xdigit:]]{2}' matchesTranslatedUsing: [:escape | | character |
            character := (Integer readHexFrom: escape allButFirst asUppercase) asCharacter.
            character isSafeForHTTP ifTrue: [character asString] ifFalse: [escape asUppercase]]
    ]

    "Private"

    cutAfter: aCharacter [
        | tail |
        (rest includes: aCharacter) ifFalse: [^nil].
        tail := rest copyAfter: aCharacter.
        rest := rest copyUpTo: aCharacter.
        ^tail
    ]

    parseSchemeOr: default [
        ((rest prefixMatchesRegex: '[A-Za-z][-+.A-Za-z0-9]*:')
            and: [default isNil or: [self startsWithServer not]]) ifTrue: [
                url scheme: (rest copyUpTo: $:).
                ^rest := rest copyAfter: $:].
        default ifNil: [^self].
        url scheme: default.
        (rest beginsWith: '/') ifFalse: [rest := '//' , rest]
    ]

    startsWithServer [
        "Where the scheme may be missing, `host:80`, `a.org:x` and `user:password@host` have none."
        ^(rest prefixMatchesRegex: '(?i)mailto:|[^:]*://') not
            and: [rest prefixMatchesRegex: '[^:]*:[0-9]*\z|[^:]*:[0-9]+/|[^:]*\.|[^/]*@']
    ]

    parseAuthority: text [
        | at address colon |
        at := text lastIndexOf: $@.
        at > 0 ifTrue: [self parseUser: (text first: at - 1)].
        address := text allButFirst: at.
        colon := address indexOf: $: startingAt: (address lastIndexOf: $]) + 1.
        colon > 0 ifTrue: [
            self parsePort: (address allButFirst: colon).
            address := address first: colon - 1].
        address ifNotEmpty: [url host: (self decode: address)]
    ]

    parseUser: text [
        "Only a list of mail addresses has an @ that belongs in it."
        | user |
        user := url scheme == #mailto
            ifTrue: [text]
            ifFalse: [text copyReplaceAll: '@' with: '%40'].
        url username: (url partSpelled: (user copyUpTo: $:)).
        (user includes: $:) ifTrue: [url password: (url partSpelled: (user copyAfter: $:))]
    ]

    parsePort: text [
        text isEmpty ifFalse: [url port: text]
    ]
]
