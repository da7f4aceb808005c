HttpResponse extend [
    HttpResponse class >> events: aBlock [
        "Server-sent events. The block is given an HttpEventFeed."
        ^(self stream: [:out | aBlock cull: (HttpEventFeed on: out flush)])
            contentType: 'text/event-stream';
            header: 'Cache-Control' put: 'no-cache';
            header: 'X-Accel-Buffering' put: 'no';
            yourself
    ]

    cookie: name put: value [ self addCookie: (HttpCookie name: name value: value) ]

    cookie: name put: value maxAge: aDuration [
        self addCookie: ((HttpCookie name: name value: value) maxAge: aDuration)
    ]

    removeCookie: name [ self cookie: name put: '' maxAge: 0 seconds ]

    addCookie: anHttpCookie [ self header: 'Set-Cookie' add: anHttpCookie fieldValue ]
]
