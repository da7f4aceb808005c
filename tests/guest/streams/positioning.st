"Moving about in streams that wrap others."
in := (ZnBufferedReadStream on: 'abcdefgh' readStream) sizeBuffer: 3.
{in next: 4. in position. in position: 1; next. in position: 7; next. in skip: -8; next} printNl.
"=> #('abcd' 4 $b $h $a)"

in := ZnCharacterReadStream on: 'a€b' utf8Encoded readStream.
{in next. in peek. in position. in next. in position. in skip: -2; upToEnd} printNl.
"=> #($a $€ 1 $€ 4 'a€b')"

in := ZnCharacterReadStream on: ('a😀b' encodeWith: #utf16) readStream encoding: #utf16.
{in upToEnd. in back. in back. in back} printNl.  "=> #('a😀b' $b $😀 $a)"

in := (ZnPositionableReadStream on: 'abcdefgh' readStream) sizeBuffer: 3.
{in savingPositionDo: [ in next: 3 ]. in next: 6. in position: 3; next} printNl.  "=> #('abc' 'abcdef' $d)"
([ in position: 2 ] on: Error do: [ :error | error class ]) printNl.  "=> SubscriptOutOfBounds"

"A position inside a character means the start of it."
atEach := [ :bytes :encoding |
    String withAll: ((0 to: bytes size - 1) collect: [ :position |
        (ZnCharacterReadStream on: bytes readStream encoding: encoding) position: position; next ]) ].
(atEach value: 'año€😀' utf8Encoded value: #utf8) printNl.  "=> 'añño€€€😀😀😀😀'"
(atEach value: #[255 254] , ('a😀b' encodeWith: #utf16le) value: #utf16) printNl.  "=> 'aaaa😀😀😀😀bb'"
(atEach value: ('ab' encodeWith: #utf32) value: #utf32) printNl.  "=> 'aaaabbbb'"
([ atEach value: #[195 177 177] value: #utf8 ] on: ZnInvalidUTF8 do: [ :error | #stray ]) printNl.  "=> #stray"
