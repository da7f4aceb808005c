Object subclass: HttpCookie [
    "A cookie for a response. Unless it is told otherwise, scripts cannot read it, other sites cannot
     post with it, and it goes only over HTTPS, or to localhost. Any text can be its value.

     (HttpCookie name: #id value: 'a b') fieldValue >>> 'id=a%20b; Path=/; SameSite=Lax; Secure; HttpOnly'"
    | name value path domain maxAge sameSite isSecure isHttpOnly |

    HttpCookie class >> name: aString value: anObject [ ^self new setName: aString value: anObject ]

    HttpCookie class >> allIn: aFieldValue [
        "Answer a Dictionary with the first value of each name. Others' cookies may be anything."
        | cookies |
        cookies := Dictionary new.
        (aFieldValue substrings: ';') do: [:pair | | text |
            text := (pair copyAfter: $=) trimBoth trimBoth: [:each | each == $"].
            (pair includes: $=) ifTrue: [
                cookies at: (pair copyUpTo: $=) trimBoth ifAbsentPut: [
                    [ZnPercentEncoder new decodePlusAsSpace: false; decode: text] on: ZnCharacterEncodingError do: [text]]]].
        ^cookies
    ]

    initialize [
        path := '/'.
        sameSite := 'Lax'.
        isSecure := isHttpOnly := true
    ]

    path: aString [ path := self checked: aString ]
    domain: aString [ domain := self checked: aString ]

    maxAge: aDuration [
        "Without one, it lasts until the browser is closed."
        maxAge := aDuration asSeconds floor max: 0
    ]

    sameSite: word [
        sameSite := #('Strict' 'Lax' 'None') detect: [:each | each sameAs: word] ifNone: [
            InvalidArgument signal: 'SameSite is #strict, #lax or #none, not ' , word briefDescription]
    ]

    secure: aBoolean [ isSecure := aBoolean ]
    httpOnly: aBoolean [ isHttpOnly := aBoolean ]

    fieldValue [
        ^String streamContents: [:out |
            out << name << '=' << value << '; Path=' << path.
            domain ifNotNil: [out << '; Domain=' << domain].
            maxAge ifNotNil: [out << '; Max-Age='; print: maxAge].
            out << '; SameSite=' << sameSite.
            isSecure ifTrue: [out << '; Secure'].
            isHttpOnly ifTrue: [out << '; HttpOnly']]
    ]

    "Private"

    setName: aString value: anObject [
        (HttpHeaders isToken: aString) ifFalse: [^InvalidArgument signal: aString briefDescription , ' cannot be the name of a cookie'].
        name := aString asString.
        value := anObject asString urlEncoded.
        name size + value size > 4096 ifTrue: [InvalidArgument signal: 'A browser would drop the cookie ' , name , ', as it has over 4,096 bytes']
    ]

    checked: aString [
        (aString isString and: [aString matchesRegex: '[!-\:<-~]+']) ifTrue: [^aString].
        ^InvalidArgument signal: aString briefDescription , ' cannot be the path or the domain of a cookie'
    ]
]
