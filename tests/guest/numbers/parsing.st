"Reading numbers from strings and streams."

failure := [:block | (block on: Error do: [:error | error description]) displayNl].

(#('42' '-42' '007' '1e3' '16rff' '-2r101' '2r-101') collect: #asNumber) printNl.
"=> #(42 -42 7 1000 255 -5 -5)"
(#('1.5' '-0.0' '1.5e2' '25e-1' '2r1.1' '1.0e-400') collect: #asNumber) printNl.
"=> #(1.5 -0.0 150.0 2.5 1.5 0.0)"
'123456789012345678901234567890' asNumber printNl.  "=> 123456789012345678901234567890"
((7 raisedTo: 5000) printString asNumber = (7 raisedTo: 5000)) printNl.  "=> true"
'1.0e400' asNumber printNl.  "=> Float infinity"
'-Infinity' asNumber printNl.  "=> Float infinity negated"
'NaN' asNumber printNl.  "=> Float nan"
'1.50s' asNumber printNl.  "=> 1.50s2"
'3s2' asNumber printNl.  "=> 3.00s2"
(#('12abc' 'x-3' '3.9' '' 'none') collect: #asInteger) printNl.  "=> #(12 -3 3 nil nil)"
{Float readFrom: '3'. Integer readFrom: '3.7'. Number readFrom: 'x' ifFail: [nil]} printNl.
"=> #(3.0 3 nil)"

"Whatever is not part of the number stays in the stream."
rest := [:text | | stream | stream := text readStream. Number readFrom: stream. stream upToEnd].
(#('3. Next' '3e-x' '2 sqrt' '2sqrt' '1.5e+3') collect: rest) printNl.
"=> #('. Next' 'e-x' ' sqrt' 'sqrt' 'e+3')"

failure value: ['abc' asNumber].
"=> Error: Reading a number failed: a digit between 0 and 9 expected"
failure value: ['' asNumber].  "=> Error: Reading a number failed: a digit between 0 and 9 expected"
failure value: ['.5' asNumber].
"=> Error: Reading a number failed: a digit between 0 and 9 expected"
failure value: ['16rZ' asNumber].
"=> Error: Reading a number failed: a digit between 0 and F expected"
failure value: ['1r0' asNumber].  "=> Error: Reading a number failed: a radix from 2 to 36 expected"
'1e10000' asNumber numberOfDigits printNl.  "=> 10001"
failure value: ['1e10001' asNumber].
"=> Error: Reading a number failed: an exponent of at most 10000 expected"
(NumberParser parse: '-x' onError: [:message :position | position]) printNl.  "=> 2"

NumberParser subclass: LenientParser [
    allowPlusSign [ ^true ]
    exponentLetters [ ^'eE' ]
]
(LenientParser parse: '+1.5E+3') printNl.  "=> 1500.0"
