"Symbols are unique strings."
{#a = 'a'. 'a' = #a. #a = #b. #a hash = 'a' hash} printNl.  "=> #(true true false true)"
(('a' , 'b') asSymbol == #ab) printNl.  "=> true"
('ab' asWideString asSymbol == #ab) printNl.  "=> true"
('λ' asSymbol == $λ asSymbol) printNl.  "=> true"
(#ab copy == #ab) printNl.  "=> true"
{#ab asString. #ab , #c. #ab reversed. #ab asUppercase} printNl.  "=> #('ab' #abc 'ba' 'AB')"
{#ab copyWith: $c. 7 perform: #print , 'String'} printNl.  "=> #('abc' '7')"
([Error signal: Point name , '!'] on: Error do: #messageText) printNl.  "=> 'Point!'"
(#abc select: #isVowel) printNl.  "=> 'a'"
#ab capitalized printNl.  "=> #Ab"
#ab displayNl.  "=> ab"

(#('a' 'a:b:' '+' '->' '' 'a b' '1a' 'a:b' 'it''s') collect: #asSymbol) printNl.
"=> #(#a #a:b: #+ #-> #'' #'a b' #'1a' #'a:b' #'it''s')"
(#(#a #+ #a:b: #'a::') collect: #numArgs) printNl.  "=> #(0 1 2 -1)"
{#a isUnary. #+ isBinary. #a: isKeyword. #a: isUnary} printNl.  "=> #(true true true false)"
{#negated value: 3. #size cull: 'ab'. #max: value: 1 value: 2} printNl.  "=> #(-3 2 2)"

(Symbol findInterned: 'never' , 'Interned') printNl.  "=> nil"
(Symbol hasInterned: 'size' ifTrue: [ :found | found printNl ]) printNl.
"=> #size"
"=> true"
([ #ab at: 1 put: $x ] on: Error do: [ :error | error class ]) printNl.  "=> ModificationForbidden"
([ Symbol new ] on: Error do: [ :error | error messageText ]) displayNl.
"=> Symbols are made by sending asSymbol to a String, not with new"
