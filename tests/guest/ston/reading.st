(STON fromString: ' [ 1, -2.5e1, 2E+2, "a\u00e9", #b.c, null ] ') printNl.
"=> #(1 -25.0 200 'aé' #'b.c' nil)"
(STON fromStringWithComments: '/* a */ [1/* b **/, 2 // c', String lf, ']') printNl.  "=> #(1 2)"
map := (STONReader on: 'Gone { #a : 1 }' readStream) acceptUnknownClasses: true; next.
{map at: #className. map at: #a} printNl.                           "=> #(#Gone 1)"

cycle := STON fromString: '[[1], @2, IdentitySet [ @1 ]]'.
(cycle first == cycle second) printNl.                              "=> true"
(cycle third includes: cycle) printNl.                              "=> true"

#('' '[1,]' '{1}' 'nul' '''a' '''\x''' '''\ud834''' '1/0' '1e99999' '[@2]' 'Point[1]' 'Float[#pi]')
    do: [:each | [STON fromString: each] on: STONReaderError do: [:e | e messageText displayNl]].
"=> Invalid STON after 0 characters: expected a value but found the end"
"=> Invalid STON after 3 characters: expected a value but found $]"
"=> Invalid STON after 2 characters: expected $: but found $}"
"=> Invalid STON after 3 characters: nul is not a value"
"=> Invalid STON after 2 characters: the text ends too soon"
"=> Invalid STON after 2 characters: expected one of ' "" \ / b f n r t u after the backslash but found $x"
"=> Invalid STON after 7 characters: a surrogate has no partner"
"=> Invalid STON after 3 characters: a denominator is zero"
"=> Invalid STON after 7 characters: an exponent or a scale is above 9999"
"=> Invalid STON after 3 characters: @2 names no earlier object"
"=> Invalid STON after 8 characters: expected 2 elements in #(1)"
"=> Invalid STON after 10 characters: there is no Float named #pi"
[STON fromString: 'Character[""]'] on: STONReaderError do: [:e | e messageText displayNl].
"=> Invalid STON after 13 characters: '' is not one character"
