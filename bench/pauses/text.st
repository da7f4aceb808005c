"Long strings, encodings, JSON and regular expressions."

prose := [:count | 'lorem ipsum dolor, ' repeat: (Pauses scaled: count) // 19].
greek := [:count | 'λόγος καὶ ἔργον, a ' repeat: (Pauses scaled: count) // 19].

Pauses row: 'A regex on 8 million characters'
    prepare: [prose value: 8000000]
    measure: [:text | '(\w+)@(\w+)' asRegex search: text. '((\w+),? )*' asRegex matches: text].

Pauses row: 'Every match in 2 million wide characters'
    prepare: [greek value: 2000000]
    measure: [:text | '\<\w+' asRegex matchesIn: text do: [:each | each]].

Pauses row: 'Compiling ^[\w.]{1,64}@[\w.]{1,255}$' measure: [
    | regex |
    regex := '^[\w.]{1,64}@[\w.]{1,255}$' asRegex.
    regex matches: 'ada@example.org'; search: 'ada.lovelace@example.org'; search: 'é@é'].

Pauses row: 'Searching and comparing 50 million characters'
    prepare: [{prose value: 50000000. prose value: 50000000}]
    measure: [:pair |
        pair first indexOf: $z; findString: 'dolor!'; lineCount; isAsciiString; = pair last.
        pair first beginsWith: pair last].

Pauses row: 'Joining, copying and reversing 50 million characters'
    prepare: [prose value: 50000000]
    measure: [:text | text , text; allButFirst; reversed; asByteArray].

Pauses row: 'Widening 50 million characters'
    prepare: [prose value: 50000000]
    measure: [:text | text at: 1 put: $λ].

Pauses row: 'Case and words of 10 million characters'
    prepare: [{prose value: 10000000. greek value: 10000000}]
    measure: [:texts | texts do: [:each | each asUppercase; substrings]].

Pauses row: 'Normalising 10 million characters'
    prepare: [greek value: 10000000]
    measure: [:text | text asNFD asNFC].

Pauses row: 'UTF-8 of 20 million characters'
    prepare: [greek value: 20000000]
    measure: [:text | text utf8Encoded utf8Decoded].

Pauses row: 'A stream grows to 50 million characters'
    prepare: [prose value: 5000000]
    measure: [:text |
        String streamContents: [:out | 10 timesRepeat: [out nextPutAll: text]. out nextPut: $λ]].

Pauses row: 'JSON with a string of 50 million characters'
    prepare: [prose value: 50000000]
    measure: [:text | Json parse: (Json print: {text})].
