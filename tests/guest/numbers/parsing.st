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
(#('3. Next' '3e-x' '2 sqrt' '2sqrt' '1.5e+x') collect: rest) printNl.
"=> #('. Next' 'e-x' ' sqrt' 'sqrt' 'e+x')"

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

"An exponent is read with or without a point, by every reader."
('1e+16' asNumber = '1.0e+16' asNumber) printNl.  "=> true"
('2E-3' asNumber asFloat = '2.0E-3' asNumber) printNl.  "=> true"
{'1.5E+3 m' asNumber. Float readFrom: '1E2'. Number readFrom: '1e+2' readStream} printNl.
"=> #(1500.0 100.0 100)"
{ScaledDecimal readFrom: '1.25e1'. ScaledDecimal readFrom: '5e-2'} printNl.  "=> #(12.5s1 0.05s2)"
(#('1.5e-1' '(-1/3)' '16r10/3') collect: [:each | Fraction readFrom: each]) printNl.
"=> {(3/20). (-1/3). (16/3)}"
(#('1e+3' '-1.2345675e6' '16r1F' '0.99999999999999999999' '1e3f' 'NaN') collect: #asInteger) printNl.
"=> #(1000 -1234567 31 0 1 nil)"

"Words may follow a number, but more of a number may not."
(#('3 apples' '50%' '3.' '1, 2' '3/4' '1/2 cup' '5/s') collect: #asNumber) printNl.
"=> {3. 50. 3. 1. (3/4). (1/2). 5}"
(#('1,234' '1,5' '1.234,5' '1.2.3' '1_000' '1''000' '3/4/2024' '1.5/2' '0x1F' '2r102' '(5)' '(1/2'
    '1.e3' '1/-2')
    reject: [:each | [each asNumber. false] on: Error do: [true]]) printNl.  "=> #()"
failure value: ['1,234' asNumber].
"=> Error: Reading a number failed: '1,234' could mean several numbers. Write one as 1234.5, 1/2 or 16r1F"

NumberParser subclass: LenientParser [
    allowPlusSign [ ^true ]
    exponentLetters [ ^'eE' ]
]
(LenientParser parse: '+1.5E+3') printNl.  "=> 1500.0"

"Digits in groups are not taken for their first group."
readings := [:text |
    #(asInteger asNumber squeezeOutNumber) collect: [:selector |
        [text perform: selector] on: Error do: [:error | #refused]]].
(#('1,234' '-1,000' '$1,234.50' '12 345' '1.234.567' '1.234,5' '1_000' '1''000' '0x1F')
    flatCollect: readings) asSet asArray printNl.  "=> #(#refused)"
(#('1.234' '12 3456' '10x3') collect: readings) printNl.
"=> #(#(1 1.234 1.234) #(12 12 12) #(10 10 10))"
