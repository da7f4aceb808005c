show := [:text :pattern | (text allRegexMatches: pattern) asArray printNl].
cr := String cr.
lf := String lf.

('a', lf, 'b' matchesRegex: 'a.b') printNl.          "=> true"
show value: 'aaa' value: 'a{,2}'.                    "=> #('aa' 'a' '')"
show value: 'a aa aaa' value: 'a{2,}'.               "=> #('aa' 'aaa')"
show value: '<a><b>' value: '<.+?>'.                 "=> #('<a>' '<b>')"
show value: 'a]-^\' value: '[]\\^-]+'.               "=> #(']-^\')"
show value: 'ab-_é!' value: '[^\W_]+'.               "=> #('ab' 'é')"
show value: 'Éa1 f' value: '[[:upper:][:digit:]]'.   "=> #('É' '1')"
show value: 'aΩb' value: '\p{Greek}'.                "=> #('Ω')"
show value: 'Q1z' value: '\Q\1\z'.                   "=> #('Q1z')"
show value: '12:30' value: '\d+:\d+'.                "=> #('12:30')"

"Words are Unicode's."
show value: 'café été, naïve' value: '\<\w+\>'.      "=> #('café' 'été' 'naïve')"
show value: 'été t' value: '\bt\b'.                  "=> #('t')"
('été' allRangesOfRegexMatches: '\B.') asArray printNl.  "=> {(2 to: 2). (3 to: 3)}"

"A line ends with LF, CR or both."
{lf. cr. cr, lf} do: [:end | show value: 'a', end, 'bc', end, end, 'd' value: '^[a-z]*$'].
"=> #('a' 'bc' '' 'd')"
"=> #('a' 'bc' '' 'd')"
"=> #('a' 'bc' '' 'd')"
('^(\w)(\w)$' asRegex search: 'x', cr, 'yz'; subexpression: 3) printNl.  "=> 'z'"
('a', cr, 'b' matchesRegex: 'a$\r^b') printNl.       "=> true"

#('a)' '[a' '*a' 'a**' 'a{3,2}' 'a{x}' 'a{1001}' '[z-a]' '[[:odd:]]' 'a\' ':isOdd:' 'a(?=b)')
    do: [:each | [each asRegex] on: RegexSyntaxError do: [:error | error messageText displayNl]].
"=> In the pattern 'a)' at 2: a ) closes nothing"
"=> In the pattern '[a' at 2: a [ is never closed"
"=> In the pattern '*a' at 1: there is nothing before * to repeat"
"=> In the pattern 'a**' at 3: there is nothing before * to repeat"
"=> In the pattern 'a{3,2}' at 6: the counts are in the wrong order"
"=> In the pattern 'a{x}' at 2: a { must start a count such as {2}, {2,}, {,5} or {2,5}"
"=> In the pattern 'a{1001}' at 6: a count cannot be over 1000"
"=> In the pattern '[z-a]' at 4: the range runs backwards"
"=> In the pattern '[[:odd:]]' at 8: there is no class named odd"
"=> In the pattern 'a\' at 2: it ends with a backslash"
"=> In the pattern ':isOdd:' at 7: characters do not understand isOdd"
"=> In the pattern 'a(?=b)' at 3: lookahead and lookbehind are not supported; only (?: may follow a ("
(RxParser safelyParse: 'a{1000}') isNil printNl.     "=> false"
