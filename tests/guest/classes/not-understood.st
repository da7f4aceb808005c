"doesNotUnderstand: sees every kind of send, operators and indexing included."

ProtoObject subclass: Echo [
    doesNotUnderstand: aMessage [ ^{aMessage selector} , aMessage arguments ]
]
nil subclass: Root [ ]

echo := Echo new.
echo hello printNl.  "=> #(#hello)"
(echo a: 1 b: 2 c: 3 d: 4) printNl.  "=> #(#a:b:c:d: 1 2 3 4)"
{echo + 1. echo < 2. echo = 3. echo & true} printNl.
"=> #(#(#+ 1) #(#< 2) #(#= 3) #(#& true))"
{echo not. echo size. echo value} printNl.  "=> #(#(#not) #(#size) #(#value))"
(echo at: 1 put: 2) printNl.  "=> #(#at:put: 1 2)"
(echo value: 1 value: 2) printNl.  "=> #(#value:value: 1 2)"

"A site that has missed finds a method that is defined later."
ask := [echo later].
ask value printNl.  "=> #(#later)"
Echo extend [ later [ ^#found ] ]
ask value printNl.  "=> #found"

"A class with no superclass and no methods still gets the error."
([Root basicNew hello] on: MessageNotUnderstood do: [:error | error message selector]) printNl.
"=> #hello"
