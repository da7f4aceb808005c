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
show value: 'a.* a.**' value: '\Qa.*\E+'.             "=> #('a.*' 'a.**')"
show value: 'ABé😀x41' value: '\x41|[\x42\u00e9]|\x{1F600}'.  "=> #('A' 'B' 'é' '😀')"
show value: 'pL1' value: '\pL+'.                     "=> #('pL')"
show value: 'a$+@¿ ' value: '[[:punct:]]+'.          "=> #('$+@¿')"
show value: 'a b' value: '[[:graph:]]+'.             "=> #('a' 'b')"
show value: 'f٣' value: '[[:xdigit:]]'.              "=> #('f')"

"Flags hold to the end of their group."
show value: 'été ÉTÉ' value: '(?i)\bété'.            "=> #('été' 'ÉTÉ')"
show value: 'Ab AB' value: '(?i:a)b'.                "=> #('Ab')"
show value: 'Ab AB' value: '(?ims)a(?-i)b'.          "=> #('Ab')"

"\A and \z are the ends of the text, and not of a line."
{lf. cr} do: [:end | show value: 'a', end, 'b', end, 'c' value: '\A^\w|\w\z'].
"=> #('a' 'c')"
"=> #('a' 'c')"
show value: '12:30' value: '\d+:\d+'.                "=> #('12:30')"

"\< is only the start of a word, and \> only its end."
('ab cd' copyWithRegex: '\<' matchesReplacedWith: '[') printNl.  "=> '[ab [cd'"
('ab cd' copyWithRegex: '\>' matchesReplacedWith: ']') printNl.  "=> 'ab] cd]'"
show value: 'a b' value: '\<\s|\>\w'.                "=> #()"
show value: 'a b', lf, 'ab' value: '^.*?\<b\>$'.     "=> #('a b')"
('a' matchesRegex: '(\<){5}\A^\ba(\>$)+\z') printNl.  "=> true"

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

#('a)' '[a' '*a' 'a**' 'a{3,2}' 'a{x}' 'a{1001}' '[z-a]' '[[:odd:]]' 'a\' ':isOdd:' 'a(?=b)'
    '(?<!a)' '(a)\1' '\Z' '[\b]' '[a-\d]' '\x4' '\x{110000}' '\uD83D' '\pq' '(?x)' '(?-s:.)' '(?1)'
    '(?<1>a)' '(?<a>.)(?<a>.)' '(a')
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
"=> In the pattern 'a(?=b)' at 4: (?= starts a lookahead, and those are not supported"
"=> In the pattern '(?<!a)' at 4: (?<! starts a lookbehind, and those are not supported"
"=> In the pattern '(a)\1' at 5: \1 is a backreference, and those are not supported"
"=> In the pattern '\Z' at 2: \Z is not supported here; for the character itself, drop the backslash"
"=> In the pattern '[\b]' at 3: \b is not supported here; for the character itself, drop the backslash"
"=> In the pattern '[a-\d]' at 5: \d is not supported here; for the character itself, drop the backslash"
"=> In the pattern '\x4' at 3: \x takes 2 hexadecimal digits, or any number of them in braces"
"=> In the pattern '\x{110000}' at 10: \x110000 is not a character; write one code point, as in \x{1F600}"
"=> In the pattern '\uD83D' at 6: \uD83D is not a character; write one code point, as in \x{1F600}"
"=> In the pattern '\pq' at 2: a \p must name a category, such as \p{Lu}"
"=> In the pattern '(?x)' at 3: the flags (?x) are not supported; there are i, -i, m and s"
"=> In the pattern '(?-s:.)' at 4: the flags (?-s) are not supported; there are i, -i, m and s"
"=> In the pattern '(?1)' at 2: a (? must start (?:, a name such as (?<key>, or flags such as (?i)"
"=> In the pattern '(?<1>a)' at 4: a (?< must start a name, as in (?<key>"
"=> In the pattern '(?<a>.)(?<a>.)' at 12: two groups are named a"
"=> In the pattern '(a' at 2: a ( is never closed"
(RxParser safelyParse: 'a{1000}') isNil printNl.     "=> false"
