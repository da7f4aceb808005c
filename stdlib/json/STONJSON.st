Object subclass: STONJSON [
    "Json, under the names that Pharo code uses.

     (STONJSON fromString: '[1, 2]') >>> #(1 2)"

    STONJSON class >> fromString: aString [ ^Json parse: aString ]
    STONJSON class >> fromStream: aStream [ ^Json parse: aStream upToEnd ]
    STONJSON class >> toString: anObject [ ^Json print: anObject ]
    STONJSON class >> toStringPretty: anObject [ ^Json prettyPrint: anObject ]
    STONJSON class >> put: anObject onStream: aStream [ Json print: anObject on: aStream ]

    STONJSON class >> put: anObject onStreamPretty: aStream [
        Json prettyPrint: anObject on: aStream
    ]
]
