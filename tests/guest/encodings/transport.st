"Base64, with the vectors of RFC 4648, and percent encoding."
failure := [ :block |
    (block on: ZnCharacterEncodingError do: [ :error | error messageText ]) displayNl ].

((0 to: 6) collect: [ :size | ('foobar' first: size) base64Encoded ]) printNl.
"=> #('' 'Zg==' 'Zm8=' 'Zm9v' 'Zm9vYg==' 'Zm9vYmE=' 'Zm9vYmFy')"
'Zm9v Yg==' base64Decoded asString printNl.  "=> 'foob'"
((ZnBase64Encoder new breakLinesAt: 4) encode: 'foob' asByteArray) lines printNl.  "=> #('Zm9v' 'Yg==')"
(ZnBase64Encoder new beLenient decode: 'Zg') printNl.  "=> #[102]"
failure value: [ 'Zg' base64Decoded ].  "=> Invalid Base64: it is not padded to a multiple of four characters"
failure value: [ 'Z===' base64Decoded ].  "=> Invalid Base64: it ends inside a byte"
failure value: [ 'Z=g=' base64Decoded ].  "=> Invalid Base64: $= is not one of its digits"

'a+b&c=~' urlEncoded printNl.  "=> 'a%2Bb%26c%3D~'"
'%e2%82%ac+é' urlDecoded printNl.  "=> '€ é'"
((ZnPercentEncoder new decodePlusAsSpace: false) decode: 'a+b') printNl.  "=> 'a+b'"
failure value: [ '%4' urlDecoded ].  "=> Invalid percent encoding: %4 is not two hexadecimal digits"
