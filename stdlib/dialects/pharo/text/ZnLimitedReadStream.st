StreamWrapper subclass: ZnLimitedReadStream [
    "The next so many elements of another stream.

     (ZnLimitedReadStream on: 'teapot' readStream limit: 3) upToEnd >>> 'tea'"
    | left |

    ZnLimitedReadStream class >> on: aStream limit: count [ ^(self on: aStream) limit: count ]

    limit: count [ left := count ]
    atEnd [ ^left <= 0 or: [stream atEnd] ]
    peek [ ^self atEnd ifFalse: [stream peek] ]
    next [ ^self atEnd ifFalse: [left := left - 1. stream next] ]
]
