('abbc' matchesRegex: 'ab*c') printNl.                         "=> true"
('abbcd' matchesRegex: 'ab*c') printNl.                        "=> false"
('abbcd' prefixMatchesRegex: 'ab*c') printNl.                  "=> true"
('ÉTÉ' matchesRegexIgnoringCase: 'été') printNl.               "=> true"
('ÉTÉ' matchesRegex: 'été') printNl.                           "=> false"
('' matchesRegex: '') printNl.                                 "=> true"
(#symbol allRegexMatches: '[a-m]+') printNl.                   "=> an OrderedCollection('mb' 'l')"
('baa' allRegexMatches: 'a*') printNl.                         "=> an OrderedCollection('' 'aa' '')"
('a1b22' regex: '\d+' matchesCollect: [:each | each asInteger + 1]) printNl.
"=> an OrderedCollection(2 23)"
('ab' copyWithRegex: 'x*' matchesReplacedWith: '-') printNl.   "=> '-a-b-'"
('to be' copyWithRegex: '\<\w' matchesTranslatedUsing: [:each | each asUppercase]) printNl.
"=> 'To Be'"
('a1b22' splitOn: '\d+' asRegex) printNl.                      "=> an OrderedCollection('a' 'b' '')"

"Positions count characters, however many bytes each takes."
('é€x𝄞xx' allRangesOfRegexMatches: 'x+') printNl.
"=> an OrderedCollection((3 to: 3) (5 to: 6))"

matcher := '(\w+)(-)?=(\d)+' asRegex.
(matcher search: '€ größe=12') printNl.                        "=> true"
((1 to: matcher subexpressionCount) collect: [:each | matcher subexpression: each]) printNl.
"=> #('größe=12' 'größe' nil '2')"
{matcher subBeginning: 2. matcher subEnd: 2. matcher subEnd: 3} printNl.  "=> #(#(2) #(7) #())"
(matcher matchesIn: 'a=1 b=2' collect: [:each | matcher subexpression: 2]) printNl.
"=> an OrderedCollection('a' 'b')"
(matcher matchesIn: 'a=1 b=2' collect: [:each | matcher matches: each]) printNl.
"=> an OrderedCollection(true true)"
{matcher search: ''. matcher lastResult. matcher subexpression: 1} printNl.  "=> #(false false nil)"
[matcher subexpression: 5] on: RegexMatchingError do: [:error | error messageText displayNl].
"=> There is no subexpression 5 in '(\w+)(-)?=(\d)+', which has 4"
[matcher matches: 3] on: RegexMatchingError do: [:error | error messageText displayNl].
"=> A pattern matches a String, not 3"

input := 'é12 x34' readStream.
digits := '\d+' asRegex.
{digits matchesStreamPrefix: input. input position} printNl.   "=> #(false 0)"
{digits searchStream: input. input position} printNl.          "=> #(true 3)"
{digits matchesStream: (input skip: 2; yourself). input atEnd} printNl.  "=> #(true true)"
