String extend [
    asZnUrl [ ^ZnUrl fromString: self ]

    asUrl [
        "Unlike asZnUrl, this takes a missing scheme for http.

         'example.org/a' asUrl host >>> 'example.org'"
        ^ZnUrl fromString: self defaultScheme: #http
    ]
]
