"Sets of characters, and their complements."
set := CharacterSet newFrom: 'λcab'.
set size printNl.  "=> 4"
set asString displayNl.  "=> abcλ"
{set includes: $λ. set includes: $d. set includes: 97} printNl.  "=> #(true false false)"
(set = 'abcλ' asCharacterSet) printNl.  "=> true"
(set hash = 'abcλ' asCharacterSet hash) printNl.  "=> true"
(set select: #isAscii) asString displayNl.  "=> abc"

others := set complement.
set copy remove: $a; remove: $λ.
set size printNl.  "=> 4"
{others includes: $a. others includes: $€} printNl.  "=> #(false true)"
(others complement = set) printNl.  "=> true"
('cab d' indexOfAnyOf: others) printNl.  "=> 4"
(String findFirstInString: 'xyλb' inSet: set byteArrayMap startingAt: 1) printNl.  "=> 4"
