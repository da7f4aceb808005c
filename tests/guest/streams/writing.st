"Write streams of every kind."
out := WriteStream on: String new.
out nextPutAll: 'a'; nextPut: $λ; space; print: 'q'; << 12 << $c << #(1 'x'); next: 2 put: $!.
out contents displayNl.  "=> aλ 'q'12c1x!!"
(out skip: -2; contents) displayNl.  "=> aλ 'q'12c1x"
(out reset; nextPut: $z; contents) displayNl.  "=> z"
(out setToEnd; contents) displayNl.  "=> zλ 'q'12c1x!!"
((WriteStream with: 'ab') nextPut: $c; contents) displayNl.  "=> abc"
(String streamContents: [ :s | s cr; lf; crlf; tab ]) asByteArray printNl.  "=> #[13 10 13 10 9]"
(Array streamContents: [ :s | s nextPutAll: 'ab'; nextPutAll: #(1) asSet; << 2 ]) printNl.  "=> #($a $b 1 2)"
(OrderedCollection streamContents: [ :s | s nextPutAll: (1 to: 40) ]) last printNl.  "=> 40"
(Symbol streamContents: [ :s | s << 'ab' ]) printNl.  "=> #ab"

"A store that fails leaves the stream as it was."
out := WriteStream on: String new.
[ out nextPut: $a; nextPut: 3 ] on: Error do: [ :error | out contents printNl ].  "=> 'a'"

"A stream never writes into a literal, nor outside its buffer."
([ 'abc' writeStream nextPutAll: 'x' ] on: Error do: [ :error | error class ]) printNl.  "=> ModificationForbidden"
out instVarNamed: 'position' put: -1.
([ out nextPutAll: 'x' ] on: Error do: [ :error | error class ]) printNl.  "=> SubscriptOutOfBounds"

both := ReadWriteStream on: String new.
both nextPutAll: 'hello'; position: 1; nextPut: $E.
{both next. both contents. both upToEnd} printNl.  "=> #($l 'hEllo' 'lo')"

(String streamContents: [ :s | s << 'abc' ] limitedTo: 3) printNl.  "=> 'abc'"
(String streamContents: [ :s | [ s nextPut: $x ] repeat ] limitedTo: 2) printNl.  "=> 'xx'"

sink := WriteStream on: String new.
buffered := (ZnBufferedWriteStream on: sink) sizeBuffer: 4.
(buffered << 'abc'; position) printNl.  "=> 3"
sink contents printNl.  "=> ''"
buffered << 'de' << $f.
sink contents printNl.  "=> 'abcde'"
buffered close.
sink contents printNl.  "=> 'abcdef'"

(String streamContents: [ :s | (ZnNewLineWriterStream on: s) forCrLf; cr; lf; lf; newLine ])
    asByteArray printNl.  "=> #[13 10 13 10 13 10]"
