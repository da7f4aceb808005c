"Integers as bytes."
failure := [ :block | (block on: Error do: [ :error | error messageText ]) displayNl ].

bytes := ByteArray streamContents: [ :out |
    out uint16: 258; int16: -32768; nextLittleEndianNumber: 3 put: 1; << 7 << #[8] ].
bytes printNl.  "=> #[1 2 128 0 1 0 0 7 8]"
in := bytes readStream.
{in uint16. in int16. in nextLittleEndianNumber: 3} printNl.  "=> #(258 -32768 1)"
failure value: [ in uint32 ].  "=> The stream ended after 2 of 4 bytes"
failure value: [ NullStream new uint16: 65536 ].  "=> 65536 does not fit in 2 bytes"
failure value: [ NullStream new int16: 32768 ].  "=> 32768 does not fit in 2 bytes"
