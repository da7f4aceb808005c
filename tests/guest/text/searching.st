"Finding and replacing."
{'banana' indexOf: $n. 'banana' indexOf: $λ. 'banana' indexOf: 98} printNl.  "=> #(3 0 0)"
(#(-5 4 6 99) collect: [ :each | 'banana' indexOf: $n startingAt: each ]) printNl.  "=> #(3 5 0 0)"
(#('nan' 'x' '' 'bananas' 'λ') collect: [ :each | 'banana' findString: each ]) printNl.  "=> #(3 0 0 0 0)"
('λ banana' findString: 'NAN' startingAt: 1 caseSensitive: false) printNl.  "=> 5"
{'abc' includesSubstring: ''. 'abc' includesSubstring: 'B' caseSensitive: false} printNl.  "=> #(true true)"
{'abc' beginsWith: 'ab'. 'ab' beginsWith: 'abc'. 'abc' beginsWith: #($a)} printNl.  "=> #(true false true)"
{'abc' endsWith: 'bc'. 'bc' endsWith: 'abc'. 'abc' endsWith: ''} printNl.  "=> #(true false true)"
('a <= b' findAnySubstring: #('>=' '<=' $b) startingAt: 1) printNl.  "=> 3"
('key: value' copyUpToSubstring: ': ') printNl.  "=> 'key'"

(#('*' 'a*' '*c' 'a#c' 'A*B*C' '**' 'a#' '#' '' '*b') collect: [ :each | each match: 'abc' ]) printNl.
"=> #(true true true true true true false false false false)"
(('*a' repeat: 20) , 'b' match: ('a' repeat: 60)) printNl.  "=> false"

('aaaa' copyReplaceAll: 'aa' with: 'a') printNl.  "=> 'aa'"
('abc' copyReplaceAll: '' with: 'x') printNl.  "=> 'abc'"
('abc' copyReplaceAll: 'b' with: 'λλ') printNl.  "=> 'aλλc'"
('x xx x' copyReplaceTokens: 'x' with: 'y') printNl.  "=> 'y xx y'"
