Object subclass: STONJSON [
    "JSON by way of STON, under the names that Pharo code uses. Unlike Json it reads all of STON,
     and writes only what is plainly a list or a map.

     (STONJSON fromString: '[1, 2]') >>> #(1 2)"

    STONJSON class >> fromString: aString [ ^STON fromString: aString ]
    STONJSON class >> fromStream: aStream [ ^STON fromStream: aStream ]
    STONJSON class >> toString: anObject [ ^STON toJsonString: anObject ]
    STONJSON class >> toStringPretty: anObject [ ^STON toJsonStringPretty: anObject ]
    STONJSON class >> put: anObject onStream: out [ STON put: anObject asJsonOnStream: out ]

    STONJSON class >> put: anObject onStreamPretty: out [
        STON put: anObject asJsonOnStreamPretty: out
    ]
]
