headers := HttpHeaders new.
headers at: 'Set-Cookie' add: 'a=1'; at: 'set-cookie' add: 'b=2'; at: #Age put: 1; at: 'AGE' put: 2.
(headers allAt: 'SET-COOKIE') printNl.             "=> #('a=1' 'b=2')"
(headers at: 'age') printNl.                       "=> '2'"
(headers at: 'other') printNl.                     "=> nil"

"Cookies are not a list with commas."
(headers at: 'Set-Cookie') printNl.                "=> 'a=1'"
(headers asDictionary at: 'set-cookie') printNl.   "=> #('a=1' 'b=2')"
(headers at: 'Cookie' add: 'a=1'; at: 'Cookie' add: 'b=2'; at: 'cookie') printNl.  "=> 'a=1; b=2'"

"A location is a URL, and what is encoded already stays so."
((HttpResponse redirectTo: '/café 世?q=a%20b&r=\#top') header: 'Location') displayNl.
"=> /caf%C3%A9%20%E4%B8%96?q=a%20b&r=%5C#top"

(headers at: 'Expires' put: DateAndTime unixEpoch; at: 'Expires') displayNl.
"=> Thu, 01 Jan 1970 00:00:00 GMT"
[HttpResponse redirectTo: nil] on: InvalidArgument do: [:error | error messageText displayNl].
"=> The header Location needs a value, not nil"

"Nothing can break out of its line."
{'X' -> ('a' , String cr , 'b'). 'X' -> ('a' , String lf). 'X' -> (String value: 0).
 'X: y' -> 'a'. '' -> 'a'. 3 -> 'a'} do: [:each |
    [headers at: each key put: each value]
        on: InvalidArgument
        do: [:error | error messageText displayNl]].
"=> The value of a header may not hold Character cr"
"=> The value of a header may not hold Character lf"
"=> The value of a header may not hold Character null"
"=> 'X: y' cannot be the name of a header"
"=> '' cannot be the name of a header"
"=> 3 cannot be the name of a header"

"Nor can it be changed once it has passed."
value := 'ab' copy.
headers at: 'X' put: value.
value at: 1 put: Character lf.
(headers at: 'X') printNl.                         "=> 'ab'"
[(headers at: 'X') at: 1 put: Character lf] on: Error do: [:error | error class printNl].
"=> ModificationForbidden"

(HttpDate format: '2024-02-29T01:02:03+05:00' asDateAndTime) displayNl.
"=> Wed, 28 Feb 2024 20:02:03 GMT"
