Object subclass: ZnMimeType [
    "A media type with its parameters.

     'Text/HTML; Charset=utf-8' asZnMimeType charSet >>> 'utf-8'"
    | main sub parameters |

    ZnMimeType class >> main: one sub: other [ ^self new setMain: one sub: other ]

    ZnMimeType class >> fromString: text [
        | parts type |
        parts := (text substrings: ';') collect: [:each | each trimBoth].
        type := self main: (parts first copyUpTo: $/) sub: (parts first copyAfter: $/).
        parts allButFirstDo: [:each |
            type parameterAt: (each copyUpTo: $=) asLowercase put: ((each copyAfter: $=) trimBoth: [:mark | mark == $"])].
        ^type
    ]

    ZnMimeType class >> forFilenameExtension: extension [ ^self fromString: (HttpFileResponse typeFor: extension) ]

    ZnMimeType class >> default [ ^self applicationOctetStream ]
    ZnMimeType class >> any [ ^self fromString: '*/*' ]
    ZnMimeType class >> text [ ^self fromString: 'text/*' ]
    ZnMimeType class >> textPlain [ ^self fromString: 'text/plain;charset=utf-8' ]
    ZnMimeType class >> textHtml [ ^self fromString: 'text/html;charset=utf-8' ]
    ZnMimeType class >> textCss [ ^self fromString: 'text/css;charset=utf-8' ]
    ZnMimeType class >> textJavascript [ ^self fromString: 'text/javascript;charset=utf-8' ]
    ZnMimeType class >> applicationJson [ ^self fromString: 'application/json' ]
    ZnMimeType class >> applicationXml [ ^self fromString: 'application/xml' ]
    ZnMimeType class >> applicationOctetStream [ ^self fromString: 'application/octet-stream' ]
    ZnMimeType class >> applicationFormUrlEncoded [ ^self fromString: 'application/x-www-form-urlencoded' ]
    ZnMimeType class >> imagePng [ ^self fromString: 'image/png' ]
    ZnMimeType class >> imageJpeg [ ^self fromString: 'image/jpeg' ]

    main [ ^main ]
    sub [ ^sub ]
    parameters [ ^parameters ]
    parameterAt: name [ ^parameters at: name ]
    parameterAt: name ifAbsent: aBlock [ ^parameters at: name ifAbsent: aBlock ]
    parameterAt: name put: text [ parameters at: name put: text ]
    removeParameter: name [ parameters removeKey: name ifAbsent: [nil] ]

    charSet [ ^self parameterAt: 'charset' ifAbsent: [nil] ]
    charSet: name [ self parameterAt: 'charset' put: name ]
    clearCharSet [ self removeParameter: 'charset' ]
    setCharSetUTF8 [ self charSet: 'utf-8' ]
    isCharSetUTF8 [ ^(self charSet ifNil: ['']) sameAs: 'utf-8' ]

    isBinary [ ^main ~= 'text' and: [#('json' 'xml' 'sgml' 'ston' 'csv' 'javascript') noneSatisfy: [:each | sub includesSubstring: each]] ]

    matches: other [
        ^{main -> other main. sub -> other sub} allSatisfy: [:each | each key = each value or: [each key = '*' or: [each value = '*']]]
    ]

    asZnMimeType [ ^self ]
    = other [ ^self class == other class and: [main = other main and: [sub = other sub and: [parameters = other parameters]]] ]
    hash [ ^main hash bitXor: sub hash ]
    postCopy [ parameters := parameters copy ]

    printOn: aStream [
        aStream << main << '/' << sub.
        parameters keysAndValuesDo: [:name :text | aStream << ';' << name << '=' << text]
    ]

    setMain: one sub: other [
        main := one asLowercase.
        sub := other asLowercase.
        parameters := OrderedDictionary new
    ]
]
