Object subclass: HttpStatus [
    "What the status codes mean.

     (HttpStatus reasonFor: 404) >>> 'Not Found'"
    Lines := nil.

    HttpStatus class >> checked: code [
        (code isInteger and: [code between: 200 and: 599]) ifTrue: [^code].
        ^InvalidArgument signal:
            'An HTTP status is an integer from 200 to 599, not ' , code briefDescription
    ]

    HttpStatus class >> allowsBody: code [ ^code ~= 204 and: [code ~= 304] ]

    HttpStatus class >> reasonFor: code [
        self reasons pairsDo: [:each :reason | each = code ifTrue: [^reason]].
        ^''
    ]

    HttpStatus class >> lineFor: code [
        "Answer the first line of a response, with its line break."
        | lines |
        lines := Lines ifNil: [Lines := Array new: 999].
        ^(lines at: code) ifNil: [
            lines at: code
                put: 'HTTP/1.1 ' , code printString , ' ' , (self reasonFor: code) , String crlf]
    ]

    HttpStatus class >> reasons [
        ^#(200 'OK' 201 'Created' 202 'Accepted' 203 'Non-Authoritative Information'
           204 'No Content' 205 'Reset Content' 206 'Partial Content'
           300 'Multiple Choices' 301 'Moved Permanently' 302 'Found' 303 'See Other'
           304 'Not Modified' 307 'Temporary Redirect' 308 'Permanent Redirect'
           400 'Bad Request' 401 'Unauthorized' 402 'Payment Required' 403 'Forbidden'
           404 'Not Found' 405 'Method Not Allowed' 406 'Not Acceptable' 408 'Request Timeout'
           409 'Conflict' 410 'Gone' 411 'Length Required' 412 'Precondition Failed'
           413 'Content Too Large' 414 'URI Too Long' 415 'Unsupported Media Type'
           416 'Range Not Satisfiable' 417 'Expectation Failed' 421 'Misdirected Request'
           422 'Unprocessable Content' 426 'Upgrade Required' 428 'Precondition Required'
           429 'Too Many Requests' 431 'Request Header Fields Too Large'
           500 'Internal Server Error' 501 'Not Implemented' 502 'Bad Gateway'
           503 'Service Unavailable' 504 'Gateway Timeout' 505 'HTTP Version Not Supported'
           507 'Insufficient Storage')
    ]
]
