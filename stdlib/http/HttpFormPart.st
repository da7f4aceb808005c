HttpMessage subclass: HttpFormPart [
    "One part of a multipart form (RFC 7578). A request's form has such a part for each file that was
     uploaded, with its filename, contentType, bytes and body."
    | request disposition |

    HttpFormPart class >> allIn: aRequest boundary: boundary [
        "Each byte is taken for a character, since Strings are searched quickly."
        | text delimiter parts start end |
        (boundary notNil and: [boundary size between: 1 and: 70])
            ifFalse: [self refuse: 'its Content-Type has no proper boundary'].
        text := String crlf , aRequest plainBytes asString.
        delimiter := String crlf , '--' , boundary.
        parts := OrderedCollection new.
        end := self find: delimiter in: text from: 1.
        [start := end + delimiter size. self text: text has: '--' at: start] whileFalse: [
            end := self find: delimiter in: text from: start.
            parts add: (self basicNew setRequest: aRequest text: (text copyFrom: start to: end + 1))].
        ^parts asArray
    ]

    name [ ^self parameter: 'name' ]

    filename [
        "Answer the name that the client gave the file, without any folder, or else ''."
        | name |
        name := ((self parameter: 'filename') ifNil: ['']) copyReplaceAll: '\' with: '/'.
        name := name allButFirst: (name lastIndexOf: $/).
        ^(#('.' '..') includes: name) ifTrue: [''] ifFalse: [name]
    ]

    body [ ^request blaming: ZnCharacterEncodingError during: [super body] ]

    json [ ^request blaming: JsonError during: [super json] ]

    saveAs: aFile [
        "The name is for the server to choose. `filename` is only what the client says."
        aFile asFileReference binaryContents: self bytes
    ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: self filename; nextPut: $)
    ]

    "For the request"

    asField [ ^self name -> (self isFile ifTrue: [self] ifFalse: [self body]) ]

    "Private"

    HttpFormPart class >> find: delimiter in: text from: start [
        "Answer where the next line begins that is the delimiter, and not just starts with it."
        | index after |
        index := start.
        [(index := text indexOfSubCollection: delimiter startingAt: index) > 0] whileTrue: [
            after := index + delimiter size.
            (self text: text has: '--' at: after) ifTrue: [^index].
            [after <= text size and: [#(9 32) includes: (text at: after) codePoint]]
                whileTrue: [after := after + 1].
            (self text: text has: String crlf at: after) ifTrue: [^index].
            index := after].
        ^self refuse: 'it ends before its last boundary'
    ]

    HttpFormPart class >> text: text has: pair at: index [
        ^index < text size and: [(text copyFrom: index to: index + 1) = pair]
    ]

    HttpFormPart class >> refuse: reason [
        ^HttpError status: 400 signal: 'Bad multipart form: ' , reason
    ]

    setRequest: aRequest text: text [
        "The text runs from the end of one delimiter through the line break that starts the next."
        | gap |
        request := aRequest.
        gap := text indexOfSubCollection: String crlf , String crlf.
        (gap between: 1 and: 16384) ifFalse: [self class refuse: 'a part has no proper header'].
        lines := HttpHeaders tidyLines: ((text first: gap - 1) lines collect: [:each | each asByteArray]).
        bytes := (text copyFrom: gap + 4 to: (text size - 2 max: gap + 3)) asByteArray.
        disposition := HttpFieldValue from: (self field: 'Content-Disposition').
        self name ifNil: [self class refuse: 'a part has no name']
    ]

    isFile [
        ^(disposition at: 'filename') notNil or: [self mediaType word = 'application/octet-stream']
    ]

    parameter: name [
        "A browser percent-encodes these three characters, and no others."
        ^(disposition at: name) ifNotNil: [:value |
            ((value copyReplaceAll: '%22' with: '"') copyReplaceAll: '%0D' with: String cr)
                copyReplaceAll: '%0A' with: String lf]
    ]

    cannotDecode: reason [ ^request cannotDecode: reason ]
]
