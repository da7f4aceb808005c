Object extend [
    asHttpResponse [
        "Answer what a client gets when a handler answers the receiver.

         #(1 2) asHttpResponse contentType >>> 'application/json'"
        ^HttpResponse json: self
    ]
]
