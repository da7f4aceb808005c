Object subclass: SecureRandom [
    "Bytes that nobody can predict, for keys and sessions. A Random can be predicted.

     (SecureRandom bytes: 16) size >>> 16"

    SecureRandom class >> bytes: count [
        (count isInteger and: [count >= 0]) ifFalse: [
            ^InvalidArgument signal: 'Expected a count of bytes, not ' , count briefDescription].
        Module openCrypto.
        count <= 32768 ifTrue: [^self primBytes: count].
        ^ByteArray new: count streamContents: [:out |
            [out position < count] whileTrue: [out nextPutAll: (self primBytes: (count - out position min: 32768))]]
    ]

    SecureRandom class >> token [
        "Answer 256 bits as text that is safe in a URL or a cookie.

         SecureRandom token size >>> 43"
        ^self token: 32
    ]

    SecureRandom class >> token: byteCount [
        ^((self bytes: byteCount) base64Encoded copyWithoutAll: '=' , String crlf)
            collect: [:each | each == $+ ifTrue: [$-] ifFalse: [each == $/ ifTrue: [$_] ifFalse: [each]]]
    ]

    SecureRandom class >> below: limit [
        "Answer an integer from 0 up to but without the limit, each as likely as any other.

         (SecureRandom below: 1) >>> 0"
        | bits drawn |
        (limit isInteger and: [limit > 0]) ifFalse: [
            ^InvalidArgument signal: 'Expected a positive integer, not ' , limit briefDescription].
        bits := (limit - 1) highBit.
        [(drawn := (self bytes: bits // 8 + 1) asInteger bitAnd: 1 << bits - 1) < limit] whileFalse.
        ^drawn
    ]

    "Private"

    SecureRandom class >> primBytes: count [ <primitive: 'cryptoRandom'> ^self primitiveFailed ]
    SecureRandom class >> is: one equalTo: other [ <primitive: 'cryptoAreEqual'> ^self primitiveFailed ]
]
