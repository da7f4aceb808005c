"The bulk primitives, on each format and on input that they must refuse."

kind := [:block | ([block value. #done] on: Error do: [:e | e class]) printNl].

(String new: 2 withAll: $a) printNl.  "=> 'aa'"
('abc' copy from: 2 to: 3 put: $λ; yourself) printNl.  "=> 'aλλ'"
('λλ' copy atAllPut: $a) printNl.  "=> 'aa'"
('abc' copy replaceFrom: 1 to: 2 with: 'xλμ' startingAt: 2) printNl.  "=> 'λμc'"
('abc' copy replaceFrom: 1 to: 1 with: 'xλμ' startingAt: 1) printNl.  "=> 'xbc'"
(text := 'αβγδ' copy) replaceFrom: 2 to: 4 with: text startingAt: 1.
text printNl.  "=> 'ααβγ'"
((ByteArray new: 2) replaceFrom: 1 to: 2 with: 'AB' startingAt: 1) printNl.  "=> #[65 66]"
(Array withAll: 'ab') printNl.  "=> #($a $b)"
(IntegerArray new: 2 withAll: -7) printNl.  "=> an IntegerArray(-7 -7)"
(Float64Array new: 2 withAll: 1 / 2) printNl.  "=> a Float64Array(0.5 0.5)"
(Float32Array withAll: (IntegerArray with: -3)) printNl.  "=> a Float32Array(-3.0)"
(#(3 4) asFloat64Array *= 2) length printNl.  "=> 10.0"

kind value: [#(1 2) atAllPut: 0].  "=> ModificationForbidden"
kind value: [#[1 2] replaceFrom: 1 to: 1 with: #[3] startingAt: 1].  "=> ModificationForbidden"
kind value: [#(2 1) sort].  "=> ModificationForbidden"
kind value: [(ByteArray new: 1) atAllPut: 255].  "=> #done"
kind value: [(ByteArray new: 1) atAllPut: 256].  "=> Error"
kind value: [(WordArray new: 1) atAllPut: -1].  "=> Error"
kind value: [IntegerArray with: -2147483648].  "=> #done"
kind value: [IntegerArray with: 2147483648].  "=> Error"
kind value: [Float64Array with: nil].  "=> Error"
kind value: [(Array new: 2) from: 0 to: 1 put: 0].  "=> SubscriptOutOfBounds"
kind value: [(Array new: 2) replaceFrom: 1 to: 2 with: #(1 2) startingAt: 2].  "=> SubscriptOutOfBounds"
kind value: [(Array new: 2) replaceFrom: 1 to: SmallInteger maxVal with: #(1) startingAt: 1].  "=> SubscriptOutOfBounds"

bytes := ByteArray new: 8.
bytes shortAt: 1 put: -2 bigEndian: true; unsignedLongAt: 3 put: 258 bigEndian: false.
bytes printNl.  "=> #[255 254 2 1 0 0 0 0]"
(bytes shortAt: 1 bigEndian: true) printNl.  "=> -2"
bytes doubleAt: 1 put: 1 bigEndian: true.
bytes hex printNl.  "=> '3ff0000000000000'"

"Young objects that are stored in bulk into an old array survive the next collections."
old := Array new: 4.
Smalltalk garbageCollect.
old atAllPut: 'fill' copy; replaceFrom: 1 to: 2 with: {'a' copy. 'b' copy} startingAt: 1.
Smalltalk garbageCollect.
old printNl.  "=> #('a' 'b' 'fill' 'fill')"

(#(0 32 33 101) allSatisfy: [:size | | digits |
    digits := (1 to: size) collect: [:each | each // 3 * 37 \\ 256] as: ByteArray.
    digits asInteger = (digits inject: 0 into: [:sum :each | sum * 256 + each])]) printNl.  "=> true"
