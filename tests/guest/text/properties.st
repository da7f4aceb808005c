"Laws that hold for random strings. Each line lists the strings that break one."
"no stress: it makes thousands of strings"
random := Random seed: 2024.
make := [ :alphabet :limit |
    (String new: (random nextInteger: limit + 1) - 1) collect: [ :each | alphabet atRandom: random ] ].
pairs := (1 to: 400) collect: [ :index |
    | alphabet |
    alphabet := #('ab' 'aAé,' 'aλ,😀') atWrap: index.
    {make value: alphabet value: 12. make value: alphabet value: 2} ].
check := [ :law | (pairs reject: [ :each | law valueWithArguments: each ]) printNl ].

"Width changes no answer."
answers := [ :a :b |
    {a = b. a < b. a >= b. a hash. a , b. a findString: b. a beginsWith: b. a endsWith: b.
     a indexOf: $a. a reversed. a asUppercase. a splitOn: b. a utf8Encoded. a asSymbol} ].
check value: [ :a :b |
    {{a asWideString. b}. {a. b asWideString}. {a asWideString. b asWideString}} allSatisfy: [ :each |
        (answers valueWithArguments: each) = (answers value: a value: b) ] ].  "=> #()"

"The primitives agree with the general code for Arrays."
check value: [ :a :b | (a findString: b) = (a asArray indexOfSubCollection: b asArray) ].  "=> #()"
check value: [ :a :b |
    (a copyReplaceAll: b with: '-') asArray = (a asArray copyReplaceAll: b asArray with: #($-)) ].  "=> #()"

"UTF-8 sorts as code points do, and Latin-1 strings compare its bytes."
check value: [ :a :b | a < b = (a utf8Encoded asString < b utf8Encoded asString) ].  "=> #()"

check value: [ :a :b | (b join: (a splitOn: b)) = a ].  "=> #()"
check value: [ :a :b | (String readFrom: (a , '''' , b) printString) = (a , '''' , b) ].  "=> #()"
check value: [ :a :b |
    ('*' , b , '*' matchExactCase: a) = (a includesSubstring: b) ].  "=> #()"
check value: [ :a :b |
    | text bytes |
    text := (a copyReplaceAll: 'a' with: String lf) copyReplaceAll: ',' with: String cr.
    bytes := (ZnBufferedReadStream on: text utf8Encoded readStream) sizeBuffer: b size + 1.
    {text readStream. ZnCharacterReadStream on: bytes} allSatisfy: [ :in |
        (Array streamContents: [ :out | in linesDo: [ :each | out nextPut: each ] ]) = text lines ] ].  "=> #()"
check value: [ :a :b | a asNFD asNFC = a ].  "=> #()"

"Hashes of similar strings spread over the low bits."
(((1 to: 1024) collect: [ :each | ('key' , each printString) hash \\ 1024 ]) asSet size > 600) printNl.
"=> true"
