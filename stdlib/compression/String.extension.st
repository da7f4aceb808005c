String extend [
    gzipped [
        "'é' gzipped gunzipped utf8Decoded >>> 'é'"
        ^self utf8Encoded gzipped
    ]
]
