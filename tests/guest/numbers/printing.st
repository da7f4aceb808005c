"Integers in other bases, padded, grouped and in words."

{255 printString: 2. -255 radix: 16. 35 printStringBase: 36} printNl.  "=> #('11111111' '-FF' 'Z')"
{-255 storeStringBase: 16. 255 storeStringBase: 10. 5 printStringRadix: 2} printNl.
"=> #('-16rFF' '255' '2r101')"
(1 << 64) printStringHex printNl.  "=> '10000000000000000'"
{7 printPaddedWith: $0 to: 3. -7 printStringLength: 4. 1234 printStringPadded: 2} printNl.
"=> #('007' '  -7' '1234')"
(255 storeStringBase: 16 length: 7 padded: true) printNl.  "=> '16r00FF'"
{999 asStringWithCommas. 1000 asStringWithCommasSigned} printNl.  "=> #('999' '+1,000')"
{0 numberOfDigits. -1000 numberOfDigits. 255 numberOfDigitsInBase: 2} printNl.  "=> #(1 4 8)"
{4 printStringRoman. 3999 printStringRoman. 'xlix' romanNumber} printNl.
"=> #('IV' 'MMMCMXCIX' 49)"
{0 asWords. -115 asWords. 90 asWords} printNl.
"=> #('zero' 'negative one hundred fifteen' 'ninety')"
2000021 asWords printNl.  "=> 'two million, twenty-one'"
