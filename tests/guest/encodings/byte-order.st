"A byte-order mark holds for its own text, and only at the start."
encoder := ZnUTF16Encoder new.
(encoder decodeBytes: #[255 254 104 0]) printNl.                         "=> 'h'"
(ZnCharacterReadStream on: #[255 254 104 0 105 0] readStream encoding: encoder) upToEnd printNl.
"=> 'hi'"
{encoder decodeBytes: #[0 104]. encoder encodeString: 'h'} printNl.      "=> #('h' #[0 104])"
text := String with: $a with: (Character value: 16rFFFE) with: $b.
(#(utf16 utf16le utf32) collect: [:each | | bytes |
    bytes := text encodeWith: each.
    (bytes decodeWith: each) = text
        and: [((ZnCharacterReadStream on: bytes readStream encoding: each) next: 3) = text]]) printNl.
"=> #(true true true)"

"Nothing is guessed."
((ZnCharacterEncoder detectEncoding: #[255 254 0 0]) decodeBytes: #[255 254 0 0 104 0 0 0]) printNl.
"=> 'h'"
{[ZnCharacterEncoder detectEncoding: #[99 233]]. [ZnBase64Encoder new encode: '€']} do: [:each |
    each on: ZnCharacterEncodingError do: [:error | error messageText displayNl]].
"=> The bytes are not UTF-8 and have no byte-order mark; name their encoding, as in decodeWith: #cp1252"
"=> Base64 encodes bytes, not $€; send text utf8Encoded first"
