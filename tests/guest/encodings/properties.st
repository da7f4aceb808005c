"Round trips of random data. Each line lists the inputs that fail one."
"no stress: it makes thousands of strings"
random := Random seed: 7.
below := [ :limit | (random nextInteger: limit) - 1 ].
texts := (1 to: 300) collect: [ :index |
    ((String new: index \\ 9) collect: [ :each |
        (below value: (#(128 256 16r800 16r10000 16r110000) atRandom: random)) asCharacter ])
        reject: [ :each | each isSurrogate or: [ each codePoint between: 16rFEFF and: 16rFFFF ] ] ].
blobs := (1 to: 2000) collect: [ :index |
    (ByteArray new: index \\ 6) collect: [ :each |
        #(0 65 128 143 144 159 160 191 192 194 224 237 240 244 255) atRandom: random ] ].

(texts reject: [ :text |
    #(utf8 utf16 utf16le utf32 utf32le) allSatisfy: [ :encoding |
        | bytes |
        bytes := text encodeWith: encoding.
        (bytes decodeWith: encoding) = text and: [
            ((ZnCharacterReadStream on: bytes readStream encoding: encoding) next: 99) = text ] ] ])
    printNl.  "=> #()"
(texts reject: [ :text | text urlEncoded urlDecoded = text ]) printNl.  "=> #()"
(blobs reject: [ :bytes | bytes base64Encoded base64Decoded = bytes ]) printNl.  "=> #()"
(blobs reject: [ :bytes |
    #(latin1 latin9 cp1252) allSatisfy: [ :encoding |
        ((bytes decodeWith: encoding) encodeWith: encoding) = bytes ] ]) printNl.  "=> #()"

"The decoder in Smalltalk accepts just what the primitive does."
(blobs reject: [ :bytes |
    bytes utf8DecodedOrNil = ([ (ZnCharacterReadStream on: bytes readStream) next: 99 ]
        on: ZnCharacterEncodingError
        do: [ :error | nil ]) ]) printNl.  "=> #()"
