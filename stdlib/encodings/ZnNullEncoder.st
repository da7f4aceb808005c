ZnByteEncoder subclass: ZnNullEncoder [
    "Takes each byte as its own code point, which is what Latin-1 does."

    initialize [ self identifier: 'null' ]
]
