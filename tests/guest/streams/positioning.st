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
