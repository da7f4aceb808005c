"Known encodings of known text, and what bad input says."
failure := [ :block |
    (block on: ZnCharacterEncodingError do: [ :error | error messageText ]) displayNl ].

'aé€😀' utf8Encoded printNl.  "=> #[97 195 169 226 130 172 240 159 152 128]"
('a😀' encodeWith: 'UTF-16') printNl.  "=> #[0 97 216 61 222 0]"
('a' encodeWith: 'utf-32le') printNl.  "=> #[97 0 0 0]"
{'€' encodeWith: #cp1252. '€' encodeWith: 'ISO-8859-15'} printNl.  "=> #(#[128] #[164])"
{'é' asByteArray. 'λ' asByteArray. #[233] asString} printNl.  "=> #(#[233] #[0 0 3 187] 'é')"

"A byte-order mark is dropped at the start, and only there."
#[239 187 191 97 239 187 191] utf8Decoded size printNl.  "=> 2"
(ZnCharacterReadStream on: #[239 187 191] readStream) atEnd printNl.  "=> true"
(#[255 254 0 0 97 0 0 0] decodeWith: #utf32) printNl.  "=> 'a'"
(#(#[97] #[195 169] #[254 255]) collect: [ :each |
    (ZnCharacterEncoder detectEncoding: each) identifier ]) printNl.  "=> #(#ascii #utf8 #utf16)"

failure value: [ #[128] utf8Decoded ].  "=> Invalid utf8: byte 128 cannot start a character"
failure value: [ #[195 97] utf8Decoded ].  "=> Invalid utf8: byte 97 cannot continue a character"
failure value: [ #[226 130] utf8Decoded ].  "=> Invalid utf8: the bytes end inside a character"
failure value: [ #[192 128] utf8Decoded ].  "=> Invalid utf8: a character has more bytes than it needs"
failure value: [ #[237 160 128] utf8Decoded ].  "=> Invalid utf8: 55296 is not the code point of a character"
failure value: [ #[244 144 128 128] utf8Decoded ].  "=> Invalid utf8: 1114112 is not the code point of a character"
failure value: [ #[216 0 0 97] decodeWith: #utf16 ].  "=> Invalid utf16: a high surrogate stands alone"
failure value: [ #[200] decodeWith: #ascii ].  "=> Invalid ascii: byte 200 is unused"
failure value: [ 'λ' encodeWith: #latin1 ].  "=> U+03BB cannot be encoded in latin1"
failure value: [ (String value: 16rD800) utf8Encoded ].  "=> U+D800 is a UTF-16 surrogate, not a character"
(([ 'a' encodeWith: 'klingon' ] on: Error do: #messageText) copyUpTo: $;) displayNl.  "=> Unknown encoding 'klingon'"
(ZnUTF8Encoder new beLenient decodeAsCodePoints: #[195 97 255]) printNl.  "=> #(65533 97 65533)"

{'é' asNFD size. '' asNFC. 'ﬁ' asNFKD} printNl.  "=> #(2 '' 'fi')"
