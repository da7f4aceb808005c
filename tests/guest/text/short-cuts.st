"no stress: the texts are long"
random := Random seed: 4.

"Primitives do the whole groups of standard Base64. An Array and a Symbol are left to Smalltalk."
(#(0 1 2 3 4 5 100 98303 98304 98305 200000) allSatisfy: [:size | | bytes digits |
    bytes := (ByteArray new: size) collect: [:each | (random nextInteger: 256) - 1].
    digits := bytes base64Encoded.
    digits = (ZnBase64Encoder new encode: bytes asArray) and: [digits base64Decoded = bytes
        and: [(ZnBase64Encoder new breakLines; encode: bytes) base64Decoded = bytes]]]) printNl.  "=> true"
(#('QUJD.UJD' 'QQ==QUJD' 'QUJDQ' 'QUJDQQ' 'QUJDQQ..') collect: [:each |
    [each base64Decoded] on: ZnCharacterEncodingError do: [:error | error messageText allButFirst: 16]]) do: #displayNl.
"=> $. is not one of its digits"
"=> $= is not one of its digits"
"=> it ends inside a byte"
"=> it is not padded to a multiple of four characters"
"=> $. is not one of its digits"

"UTF-8 is the same wherever in a run or a piece the wider character is."
(#(1 15 16 17 33 32768 32769 70000) allSatisfy: [:place |
    'aé€𝄞' allSatisfy: [:each | | text |
        text := (String new: 70000 withAll: $a) at: place put: each; yourself.
        text utf8Encoded = ((ByteArray new: place - 1 withAll: 97) , each asString utf8Encoded , (ByteArray new: 70000 - place withAll: 97))
            and: [text utf8Encoded utf8Decoded = text]]]) printNl.  "=> true"

((0 to: 255) allSatisfy: [:code | | each |
    each := Character value: code.
    each asString asUppercase = each asUppercase asString and: [each asString asLowercase = each asLowercase asString]]) printNl.  "=> true"
(#(0 254 255 256 257) allSatisfy: [:size |
    {String cr. String lf. String crlf} allSatisfy: [:ending |
        ((String new: size withAll: $a) , ending , 'b' , String lf) lines = {String new: size withAll: $a. 'b'}]]) printNl.  "=> true"

"A Float is rounded to decimal places as its exact value is."
((1 to: 20000) allSatisfy: [:each | | places number |
    places := each \\ 5 + 1.
    number := (random nextInteger: 2000000) - 1000000 / (#(8.0 200.0 1000.0 2000.0 7.0e-5) atRandom: random).
    (number round: places) = (number asExactFraction round: places) asFloat
        and: [(number printShowingDecimalPlaces: places) = (number asExactFraction printShowingDecimalPlaces: places)]]) printNl.  "=> true"
