"Templates, trimming and padding."
failure := [ :block | (block on: Error do: [ :error | error messageText ]) displayNl ].

('{2}{1} \\ \{1}' format: {'a'. 1 @ 2}) displayNl.  "=> (1@2)a \ {1}"
([ '{3}' format: #(1) ] on: Error do: [ :error | error class ]) printNl.  "=> SubscriptOutOfBounds"
('<1s> <1p> <2?on:off> %<' expandMacrosWith: 'x' with: false) displayNl.  "=> x 'x' off <"
'<t><n><r>' expandMacros asByteArray printNl.  "=> #[9 10 13]"
failure value: [ '<b>' expandMacros ].  "=> Unknown macro <b>; write %< for a plain <"

{'  ' trimBoth. ' a ' trimLeft. ' a ' trimRight} printNl.  "=> #('' 'a ' ' a')"
('--a-' trimBoth: [ :each | each = $- ]) printNl.  "=> 'a'"
{'a.st' withoutSuffix: '.st'. 'a' withoutPrefix: 'b'} printNl.  "=> #('a' 'a')"
'''quoted''' withoutQuoting printNl.  "=> 'quoted'"
{'ab' padLeftTo: 4. 'ab' padRightTo: 3 with: $.. 'ab' padLeftTo: 1} printNl.  "=> #('  ab' 'ab.' 'ab')"
('abcdefghijklmnop' contractTo: 10) printNl.  "=> 'abcd...nop'"
{'ab' repeat: 0. 'λ' repeat: 2} printNl.  "=> #('' 'λλ')"
failure value: [ 'a' repeat: -1 ].  "=> Cannot repeat a string -1 times"
{'x' initialIntegerOrNil. '12' stemAndNumericSuffix. 'x' numericSuffix} printNl.  "=> #(nil #('1' 2) 0)"

"Nothing of a template is dropped, and escaped text stays text in an attribute."
('C:\new\\{1}\' format: #(7)) printNl.  "=> 'C:\new\7\'"
[ '{1' format: #(7) ] on: Error do: [ :error | error messageText displayNl ].
"=> A { is never closed in '{1'; write \{ for a brace"
'" on=''x' asHTMLString printNl.  "=> '&quot; on=&#39;x'"
#('<table>' '<1span>') do: [ :each |
    [ each expandMacrosWith: 7 ] on: Error do: [ :error | error messageText displayNl ] ].
"=> Unknown macro <table>; write %< for a plain <"
"=> Unknown macro <1span>; write %< for a plain <"

"What is stored evaluates to the same text."
({'it''s' , String crlf , 'b'. {1. {String cr}}. String cr asSymbol. String value: 16rDCE9}
    collect: [ :each | | back |
        back := Smalltalk compiler evaluate: each storeString.
        back = each and: [ back class == each class ] ]) printNl.  "=> #(true true true true)"
