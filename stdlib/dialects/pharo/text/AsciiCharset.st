Unicode subclass: AsciiCharset [
    "The classes of the first 128 characters, which are Unicode's."

    AsciiCharset class >> maxValue [ ^127 ]
]
