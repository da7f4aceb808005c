"Making, comparing, copying and printing strings."
failure := [ :block | (block on: Error do: [ :error | error messageText ]) displayNl ].

'it''s' printNl.  "=> 'it''s'"
'it''s' displayNl.  "=> it's"
(String new: 2) class printNl.  "=> ByteString"
(String new: 3 withAll: $λ) printNl.  "=> 'λλλ'"
(String withAll: #($a $b)) printNl.  "=> 'ab'"

"A string widens in place."
text := 'abc' copy.
alias := text.
text at: 2 put: $λ.
{alias. alias class name} printNl.  "=> #('aλc' #WideString)"
text at: 2 put: $b.
{text = 'abc'. 'abc' = text. text hash = 'abc' hash} printNl.  "=> #(true true true)"

{'abc' < 'abd'. 'ab' < 'abc'. 'Z' < 'a'. 'z' < 'é'. 'é' < 'λ'} printNl.  "=> #(true true true true true)"
{'a' = #($a). 'a' = $a. 'a' = nil. '' = ''} printNl.  "=> #(false false false true)"
{'abc' compare: 'ABD'. 'abc' compare: 'ABC'. 'b' compare: 'A'} printNl.  "=> #(1 2 3)"
(#('b' 'B' 'a' 'A') sorted: [ :a :b | a caseSensitiveLessOrEqual: b ]) printNl.  "=> #('A' 'a' 'B' 'b')"

('a' , #b , 'λ' , #($c)) printNl.  "=> 'abλc'"
('aλb' copyFrom: 3 to: 3) class printNl.  "=> ByteString"
('abc' copyFrom: 4 to: 3) printNl.  "=> ''"
'aλb' reversed printNl.  "=> 'bλa'"
'ÿes' asUppercase printNl.  "=> 'ŸES'"
{'' capitalized. 'ABC' uncapitalized} printNl.  "=> #('' 'aBC')"
('hello' copy translateToUppercase) printNl.  "=> 'HELLO'"

failure value: [ 'a' , 3 ].  "=> Expected a String, not 3; send it asString first"
failure value: [ 'a' < nil ].  "=> Expected a String, not nil; send it asString first"
([ 'abc' copyFrom: 2 to: 4 ] on: SubscriptOutOfBounds do: [ :e | e subscript ]) printNl.  "=> 4"
([ 'abc' copyFrom: 0 to: 2 ] on: SubscriptOutOfBounds do: [ :e | e subscript ]) printNl.  "=> 0"
([ 'abc' at: 1 put: $x ] on: Error do: [ :e | e class ]) printNl.  "=> ModificationForbidden"
failure value: [ 'abc' indexOf: $a startingAt: nil ].  "=> only integers should be used as indices"
failure value: [ 'abc' copyFrom: 1 to: 2.5 ].  "=> only integers should be used as indices"

{'a' min: 'b'. 'ab' max: #codePoint. 'b' between: 'a' and: 'c'} printNl.  "=> #('a' 98 true)"
('ab' copy basicAt: 1 put: 955; yourself) printNl.  "=> 'λb'"
