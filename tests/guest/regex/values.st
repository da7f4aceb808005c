regex := '(?<key>\w+)=(\d+)(?P<unit>%)?' asRegex.
text := 'é: a=12 b=3%' copy.
match := regex match: text.
{match at: #key. match at: 'key'. match at: 2. match at: #unit. match at: 0} printNl.
"=> #('a' 'a' '12' nil 'a=12')"
{match range. match rangeAt: 2. match rangeAt: #unit} printNl.  "=> {(4 to: 7). (6 to: 7). nil}"
{regex match: 'none'. regex matchWhole: text. regex lastResult} printNl.  "=> #(nil nil false)"
((regex allMatches: text) collect: #groups) printNl.    "=> #(#('a' '12' nil) #('b' '3' '%'))"
(match = (regex allMatches: text) first) printNl.       "=> true"

"Nothing changes a match."
regex search: 'z=9'.
text atAllPut: $x.
match text atAllPut: $x.
(match at: #key) atAllPut: $x.
{match text. match at: #key. regex lastMatch at: #key} printNl.  "=> #('a=12' 'a' 'z')"

{#other. 4. nil} do: [:key |
    [match at: key] on: RegexMatchingError do: [:error | (error messageText first: 24) displayNl]].
"=> There is no group #other"
"=> There is no group 4 in '"
"=> There is no group nil in"
