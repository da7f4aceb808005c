"A length below 192 takes one byte, and a longer one four."
#(191 192) do: [:size |
    text := String new: size withAll: $é.
    bytes := ByteArray streamContents: [:out | out nextStringPut: text].
    {bytes first: bytes size - size. bytes readStream nextString = text} printNl].
"=> #(#[191] true)"
"=> #(#[192 0 0 192] true)"

('abcd' readStreamFrom: 2 to: 3) upToEnd printNl.       "=> 'bc'"
('λ' copy byteAt: 4 put: 16rBC; yourself) printNl.      "=> 'μ'"
{Smalltalk isLittleEndian. Smalltalk wordSize} printNl. "=> #(true 8)"
