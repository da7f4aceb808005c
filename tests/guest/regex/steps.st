"no stress: it compiles hundreds of patterns"
"A pattern that is in frequent use is matched by RxSteps. A Symbol is always left to re2."
random := Random seed: 22.
atoms := #('a' 'b' 'A' 'é' '.' '\w' '\W' '\d' '\s' '[^a]' '[a-cÉ]' '\n' '\p{Lu}' '€').
anchors := #('^' '$' '\A' '\z' '\b' '\B' '\<' '\>' '(?i)' '(?-i)').
counts := #('' '' '' '' '*' '+' '?' '*?' '+?' '??' '{2}' '{1,2}' '{2,}' '{0,2}?').
pattern := [:depth |
    '|' join: ((1 to: (#(1 1 2 3) atRandom: random)) collect: [:branch |
        '' join: ((1 to: (random nextInteger: 3)) collect: [:part | | roll |
            roll := random nextInteger: 8.
            roll = 1 ifTrue: [anchors atRandom: random] ifFalse: [
                ((roll < 4 and: [depth > 0])
                    ifTrue: [(#('(' '(' '(?:' '(?i:') atRandom: random) , (pattern value: depth - 1) , ')']
                    ifFalse: [atoms atRandom: random]) , (counts atRandom: random)]])])].
stepped := 0.
250 timesRepeat: [ | source regex |
    source := pattern value: (#(0 1 1 2) atRandom: random).
    regex := source asRegex.
    50 timesRepeat: [regex matches: ''].
    (RxStepParser firstStepOf: source ignoreCase: false) ifNotNil: [stepped := stepped + 1].
    0 to: 12 do: [:size | | text ask |
        text := (String new: size) collect: [:each | 'aaabbAéÉ1_ ' , String crlf atRandom: random].
        ask := [:subject | {regex allMatches: subject. regex matchWhole: subject. regex matchesPrefix: subject; lastMatch}].
        (ask value: text) = (ask value: text asSymbol) ifFalse: [{source. text} printNl]]].
(stepped > 80) printNl.  "=> true"

"Backtracking gives up in time, and re2 then has the answer."
often := [:source | | regex | regex := source asRegex. 50 timesRepeat: [regex matches: '']. regex].
((often value: '(a+)+b') search: (String new: 200 withAll: $a)) printNl.  "=> false"
((often value: '(a|aa)+b|c') match: (String new: 200 withAll: $a) , 'c') range printNl.  "=> (201 to: 201)"
((often value: 'a*a*a*b') search: (String new: 100000 withAll: $a)) printNl.  "=> false"
((often value: '(ab)+c') match: ('' join: (Array new: 100000 withAll: 'ab')) , 'c') text size printNl.  "=> 200001"
