Object subclass: Csv [
    "Tables as text (RFC 4180). Every field is a String. CsvReader has the rules and the settings.

     (Csv parse: 'a,""b,c""') >>> #(#('a' 'b,c'))
     (Csv print: #(#(1 'b,c'))) >>> ('1,""b,c""' , String crlf)"

    Csv class >> parse: aString [
        "Answer an Array of rows, each an Array."
        ^(CsvReader on: aString readStream) rows
    ]

    Csv class >> records: aString [
        "Answer a Dictionary for each row under the headings."
        ^(CsvReader on: aString readStream) records
    ]

    Csv class >> print: rows [ ^String streamContents: [:out | (CsvWriter on: out) nextPutAll: rows] ]
]
