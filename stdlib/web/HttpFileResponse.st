HttpResponse subclass: HttpFileResponse [
    "A file, or the range of one that a request asks for. It is read a piece at a time as it is sent.

     (HttpFileResponse typeFor: 'CSS') >>> 'text/css; charset=utf-8'"
    | file tag start count |

    HttpFileResponse class >> of: aReference for: aRequest [
        "It is a 304, a 206 or a 416 if the request's conditions and range say so."
        ^self new setFile: aReference asFileReference request: aRequest
    ]

    HttpFileResponse class >> typeFor: extension [
        self types pairsDo: [:extensions :type |
            (extensions substrings includes: extension asLowercase) ifTrue: [
                ^(type beginsWith: 'text/') ifTrue: [type , '; charset=utf-8'] ifFalse: [type]]].
        ^'application/octet-stream'
    ]

    HttpFileResponse class >> types [
        ^#('html htm' 'text/html' 'css' 'text/css' 'js mjs' 'text/javascript' 'txt log' 'text/plain' 'csv' 'text/csv'
           'md' 'text/markdown' 'ics' 'text/calendar' 'json map' 'application/json' 'xml' 'application/xml'
           'webmanifest' 'application/manifest+json' 'pdf' 'application/pdf' 'wasm' 'application/wasm'
           'zip' 'application/zip' 'gz' 'application/gzip' 'svg' 'image/svg+xml' 'png' 'image/png'
           'jpg jpeg' 'image/jpeg' 'gif' 'image/gif' 'webp' 'image/webp' 'avif' 'image/avif' 'ico' 'image/x-icon'
           'woff' 'font/woff' 'woff2' 'font/woff2' 'ttf' 'font/ttf' 'otf' 'font/otf' 'mp3' 'audio/mpeg'
           'ogg' 'audio/ogg' 'wav' 'audio/wav' 'mp4' 'video/mp4' 'webm' 'video/webm')
    ]

    bytes [ ^ByteArray streamContents: [:out | self readDo: [:input | self copy: input to: [:piece | out nextPutAll: piece]]] ]

    "For the server"

    sendsItself [ ^HttpStatus allowsBody: status ]

    sendThrough: anExchange [
        self readDo: [:input |
            anExchange sendHeadOf: self length: count.
            anExchange request isHead ifFalse: [self copy: input to: [:piece | anExchange write: piece]]]
    ]

    "Private"

    setFile: aReference request: aRequest [
        | entry date |
        file := aReference.
        entry := file entry.
        tag := self tagOf: entry.
        date := HttpDate format: entry modificationTime.
        start := 0.
        count := entry size.
        self
            contentType: (self class typeFor: file extension);
            header: 'ETag' put: tag;
            header: 'Last-Modified' put: date;
            header: 'Cache-Control' put: 'no-cache';
            header: 'Accept-Ranges' put: 'bytes';
            header: 'X-Content-Type-Options' put: 'nosniff'.
        (self is: aRequest upToDateWith: date) ifTrue: [count := 0. ^self status: 304].
        ({nil. tag. date} includes: (aRequest header: 'If-Range')) ifTrue: [
            (aRequest header: 'Range') ifNotNil: [:range | self narrowTo: range]]
    ]

    tagOf: entry [
        | identity |
        identity := {entry inode. entry size. entry modificationTime asUnixTime. entry modificationTime nanoSecond}.
        ^'"' , ('-' join: (identity collect: [:each | each printString: 36])) , '"'
    ]

    is: aRequest upToDateWith: date [
        | tags |
        tags := (aRequest header: 'If-None-Match') ifNil: [^(aRequest header: 'If-Modified-Since') = date].
        ^(tags substrings: ', ') anySatisfy: [:each | each = '*' or: [(each withoutPrefix: 'W/') = tag]]
    ]

    narrowTo: range [
        "Several ranges, or one that is malformed, get the whole file."
        | match first last size |
        match := ('^bytes=(?<first>[0-9]{0,18})-(?<last>[0-9]{0,18})$' asRegex match: range asLowercase) ifNil: [^self].
        first := (match at: #first) asInteger.
        last := (match at: #last) asInteger.
        (first ifNil: [last isNil] ifNotNil: [last notNil and: [last < first]]) ifTrue: [^self].
        size := count.
        start := first ifNil: [size - last max: 0].
        count := ((first isNil or: [last isNil]) ifTrue: [size] ifFalse: [last + 1 min: size]) - start.
        count > 0 ifTrue: [
            ^self status: 206; header: 'Content-Range' put: ('bytes {1}-{2}/{3}' format: {start. start + count - 1. size})].
        start := count := 0.
        self status: 416; header: 'Content-Range' put: 'bytes */' , size printString
    ]

    readDo: aBlock [
        file binaryReadStreamDo: [:input |
            (self tagOf: file entry) = tag ifFalse: [HttpError status: 503 signal: 'The file has just changed. Ask again'].
            aBlock value: (input position: start; yourself)]
    ]

    copy: input to: aBlock [
        | left piece |
        left := count.
        [left > 0] whileTrue: [
            (piece := input next: (left min: 65000)) isEmpty ifTrue: [Error signal: file fullName , ' shrank while it was being sent'].
            left := left - piece size.
            aBlock value: piece]
    ]
]
