"Strings longer than a primitive takes at once, with what matters on either side of a piece's end."
"no stress: it makes many long strings"

piece := Pieces size.
size := piece * 3 + 5.
edges := {1. piece - 1. piece. piece + 1. piece + 2. piece * 2. piece * 2 + 1. size - 2}.
withAt := [:filler :part :index |
    (String new: size withAll: filler)
        replaceFrom: index to: index + part size - 1 with: part startingAt: 1; yourself].
atEveryEdge := [:test |
    (#($a $λ) allSatisfy: [:filler | edges allSatisfy: [:index | test value: filler value: index]])
        printNl].

atEveryEdge value: [:filler :index | | text |
    text := withAt value: filler value: 'x"' , String lf value: index.
    {text indexOf: $x. text findString: 'x"'. text indexOfSubCollection: 'x"'.
        (text indexOfJsonEscapeFrom: 1) - 1. text lines first size + 1 - 2.
        size + 1 - (text reversed indexOf: $x). text asUppercase indexOf: $X.
        (text , text indexOf: $x startingAt: index + 1) - size.
        ((text copyFrom: 1 to: size - 1) indexOf: $x)} asSet asArray = {index}
        and: [(text indexOf: $y) = 0 and: [(text findString: 'xy') = 0]]].  "=> true"

atEveryEdge value: [:filler :index | | plain other |
    plain := String new: size withAll: filler.
    other := withAt value: filler value: 'A' value: index.
    {other < plain. other <= plain. plain > other. plain >= other. plain ~= other.
        other = other copy. other <= other copy. other allButLast < other.
        other beginsWith: other allButLast. (plain endsWith: other) not.
        ('b' , other findString: other) = 2. ('b' , plain findString: other) = 0}
        allSatisfy: [:each | each]].  "=> true"

atEveryEdge value: [:filler :index | | text bytes |
    text := withAt value: filler value: '€𝄞' value: index.
    bytes := text utf8Encoded.
    bytes size = (size - 2 * filler asString utf8Encoded size + 7) and: [bytes utf8Decoded = text
        and: [text isOctetString not and: [text isAsciiString not
        and: [(bytes copy at: index put: 255; utf8DecodedOrNil) isNil]]]]].  "=> true"

"A new string is narrow whenever it can be."
wide := withAt value: $é value: 'λ' value: 1.
{wide class. wide allButFirst class. wide allButFirst asWideString isOctetString} printNl.
"=> an Array(WideString ByteString true)"
(wide allButFirst asByteArray asString = wide allButFirst) printNl.  "=> true"

words := (1 to: 20000) collect: #printString.
words at: 9000 put: (String new: size withAll: $w).
{(' ' join: words) substrings = words. ((';,' join: words) substrings: ',;') = words} printNl.
"=> #(true true)"

([wide copyFrom: 2 to: size + 1] on: SubscriptOutOfBounds do: [:error | error subscript - size])
    printNl.  "=> 1"
([(wide copyWith: (Character value: 16rD800)) utf8Encoded] on: Error do: #messageText) displayNl.
"=> U+D800 is a UTF-16 surrogate, not a character"
([(String new: size) beReadOnlyObject; at: 1 put: $λ] on: Error do: #class) printNl.
"=> ModificationForbidden"

"Sequences of other things are searched in linear time too."
ones := Array new: 200000 withAll: 1.
(ones , #(2) indexOfSubCollection: (ones first: 100000) , #(2)) printNl.  "=> 100001"
random := Random seed: 5.
bits := (1 to: 400) collect: [:each | (random nextInteger: 6) min: 2].
((1 to: 380) allSatisfy: [:index | | part |
    part := bits copyFrom: index to: index + 11.
    (bits indexOfSubCollection: part startingAt: 9)
        = ((9 to: 389) detect: [:each | (bits copyFrom: each to: each + 11) = part] ifNone: [0])])
    printNl.  "=> true"
