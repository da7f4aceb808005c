"no stress: it builds hundreds of URLs"
random := Random seed: 11.
some := [:pieces :most |
    '' join: ((1 to: (random nextInteger: most + 1) - 1) collect: [:each | pieces atRandom: random])].

"The text of a URL prints as it was read."
escapes := #('a' 'B' ';' '%3B' '%3b' '+' '%2B' '%20' '=' '%3D' '%26' '%2F' '%C3%A9' '%25' ',' '%7E').
texts := (1 to: 150) collect: [:each |
    'https://' , (#('' 'u%3B;:p%40@') atRandom: random) , (#('h' 'h:8' '[::1]') atRandom: random)
        , '/' , (some value: escapes , #('/' '/' ':' '@' '&') value: 8)
        , '?' , (some value: escapes , #('&' '&a=' '&b=' '/' '?' '[]') value: 10)
        , '#' , (some value: escapes , #('/' '?') value: 4)].
(texts reject: [:each | each asUrl asString = each]) printNl.                        "=> #()"

"Any text in any part of a URL comes back in that part."
text := [(#('a' 'é' '%') atRandom: random) , (some value: ' ;/?#&=+%:@[]\.é𝄞a' value: 5)].
partsOf := [:url | | fields |
    fields := OrderedCollection new.
    url queryDo: [:key :value | fields add: key -> value].
    {url username. url password. url host. url segments. fields. url fragment}].
urls := (1 to: 150) collect: [:each |
    ZnUrl new scheme: #http; username: text value; password: text value; host: text value;
        addPathSegments: {text value. text value}; queryAt: 'k' add: text value;
        queryAt: text value add: nil; queryAt: 'k' add: text value; fragment: text value; yourself].
(urls reject: [:url | | back |
    back := url asString asUrl.
    back = url and: [back hash = url hash and: [(partsOf value: back) = (partsOf value: url)]]])
    printNl.                                                                         "=> #()"

"A link leads to the same place after it has been parsed and printed."
base := 'http://h/a/b/c?q' asUrl.
links := (1 to: 200) collect: [:each | some value: #('a' '/' '../' './' '.' ';' '%3B' '?' '#') value: 5].
links := links reject: [:each | each beginsWith: '//'].
(links reject: [:link |
    link asZnUrl asString asZnUrl = link asZnUrl
        and: [(base + link asZnUrl) asString = (base + link) asString]]) printNl.    "=> #()"
