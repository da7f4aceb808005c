"no stress: a predicate asks every character, and the texts are long"
('sequoia' allRegexMatches: ':isVowel:+') asArray printNl.    "=> #('e' 'uoia')"
('sequoia' allRegexMatches: ':^isVowel:') asArray printNl.    "=> #('s' 'q')"

random := Random seed: 5.
alphabet := 'aé𝄞 .*[](){}|^$+?\:-', String crlf.
texts := (1 to: 200) collect: [:size |
    (String new: size) collect: [:each | alphabet atRandom: random]].

"A text, with its punctuation quoted, is a pattern that matches it."
(texts allSatisfy: [:text |
    text matchesRegex: (text copyWithRegex: '\W' matchesTranslatedUsing: [:each | '\', each])])
    printNl.                                                  "=> true"

"Words and lines are the same as when they are found without a pattern."
(texts allSatisfy: [:text |
    (text allRegexMatches: '\b\w+\b') asArray
        = ((text collect: [:each |
        each isLetter ifTrue: [each] ifFalse: [$ ]]) substrings: ' ') asArray])
    printNl.                                                  "=> true"
(texts allSatisfy: [:text |
    (text allRegexMatches: '^[^\r\n]+$') asArray = (text lines reject: [:each | each isEmpty])])
    printNl.                                                  "=> true"

"Anchors mean on marked text what they mean to re2 itself. The branch that is added forces marks."
parts := #('^' '$' '\A' '\z' '\b' '\B' 'a' '.' '\W' 'a*' '(\b|1)' '(\Ba?){3}' '(a\b|\.)+' '\n?').
((1 to: 150) allSatisfy: [:round | | pattern |
    pattern := '' join: ((1 to: (random nextInteger: 5)) collect: [:each | parts atRandom: random]).
    (1 to: 6) allSatisfy: [:size | | text |
        text := (String new: size) collect: [:each | 'aa1.= ', String lf atRandom: random].
        (pattern asRegex matchingRangesIn: text) = ((pattern, '|\<\>') asRegex matchingRangesIn: text)
            and: [(text matchesRegex: pattern) = (text matchesRegex: pattern, '|\<\>')]]])
    printNl.                                                  "=> true"

"Each of these would outlast the test's time limit if it took quadratic or exponential time."
long := String new: 400000 streamContents: [:out | 200000 timesRepeat: [out nextPutAll: '€a']].
(long allRegexMatches: 'a') size printNl.                     "=> 200000"
(long allRegexMatches: '\ba') size printNl.                   "=> 200000"
((String new: 100 withAll: $a) matchesRegex: '(a+)+b') printNl.  "=> false"
