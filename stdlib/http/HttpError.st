Error subclass: HttpError [
    "A request cannot be served. If a handler lets one through, the client gets its status and its
     text, and nothing is logged.

     ([HttpError status: 403 signal: 'Not yours'] on: HttpError do: [:e | e status]) >>> 403"
    | status |

    HttpError class >> status: anInteger signal: aString [
        <hidden>
        ^self new status: anInteger; signal: aString
    ]

    status [ ^status ifNil: [400] ]

    status: anInteger [ status := HttpStatus checked: anInteger ]

    asHttpResponse [
        ^self messageText
            ifEmpty: [HttpResponse explaining: self status]
            ifNotEmpty: [:text | HttpResponse status: self status text: text]
    ]
]
