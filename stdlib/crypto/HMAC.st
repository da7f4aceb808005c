Object subclass: HMAC [
    "Signs messages with a secret key (RFC 2104). Check a signature with constantTimeEquals:.

     (((HMAC on: SHA256) key: 'key'; digestMessage: 'text') hex first: 8) >>> '6afa9046'"
    | function key |

    HMAC class >> on: aHashFunction [
        "It takes the class, or an instance."
        ^self new setFunction: (aHashFunction isBehavior ifTrue: [aHashFunction] ifFalse: [aHashFunction class])
    ]

    key: textOrBytes [ key := (Module bytesOf: textOrBytes) copy ]

    digestSize [ ^function hashSize ]

    digestMessage: textOrBytes [ ^self begin add: textOrBytes; finish ]

    digestStream: aStream [ ^self begin addAllOf: aStream; finish ]

    "Private"

    setFunction: aClass [
        (aClass inheritsFrom: HashFunction) ifFalse: [
            ^InvalidArgument signal: 'An HMAC is on a hash function, such as SHA256, not ' , aClass name].
        function := aClass
    ]

    begin [
        key ifNil: [^IllegalOperation signal: 'Send key: to an HMAC before it digests anything'].
        ^Digest of: function algorithm key: key
    ]
]
