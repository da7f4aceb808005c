Object subclass: Base64MimeConverter [
    "The old name for Base64, between streams."

    Base64MimeConverter class >> mimeEncode: aStream [ ^aStream contents asByteArray base64Encoded readStream ]
    Base64MimeConverter class >> mimeDecodeToBytes: aStream [
        "As MIME says, the first = ends it, and what is no digit is passed over."
        | digits |
        digits := (aStream contents asString copyUpTo: $=) select: [:each | each isAlphaNumeric or: ['+/' includes: each]].
        ^(digits , ('=' repeat: digits size negated \\ 4)) base64Decoded readStream
    ]
    Base64MimeConverter class >> mimeDecodeToChars: aStream [ ^(self mimeDecodeToBytes: aStream) contents asString readStream ]
]
