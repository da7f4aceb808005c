Object subclass: Json [
    "Reads and writes JSON. An object is a Dictionary with String keys, an array is an Array, and
     null is nil. A number without a fraction or an exponent is an Integer, however large.

     (Json parse: '[1, 2.5, true, null]') >>> #(1 2.5 true nil)
     (Json print: #(1 #(true nil))) >>> '[1,[true,null]]'"

    Json class >> parse: text [
        "The text is a String, or a ByteArray of UTF-8. Signals JsonSyntaxError."
        ^JsonReader new read: text
    ]

    Json class >> parseExactly: text [
        "As parse:, but a number with a point or an exponent is a ScaledDecimal, which is exact.

         (Json parseExactly: '0.10') printString >>> '0.10s2'"
        ^JsonReader new beExact; read: text
    ]

    Json class >> print: anObject [
        "Answer compact JSON. An object of another class can take part by answering asJsonValue."
        ^(JsonWriter plainTextOf: anObject)
            ifNil: [String new: 128 streamContents: [:stream | self print: anObject on: stream]]
    ]

    Json class >> print: anObject on: aStream [ (JsonWriter on: aStream) write: anObject ]

    Json class >> prettyPrint: anObject [
        "Answer JSON with a line for each element, indented by two spaces a level."
        ^String streamContents: [:stream | self prettyPrint: anObject on: stream]
    ]

    Json class >> prettyPrint: anObject on: aStream [
        (JsonWriter on: aStream) bePretty; write: anObject
    ]

    Json class >> maximumDepth [
        "How deeply arrays and objects may nest, so that hostile text cannot exhaust the stack."
        ^1000
    ]
]
