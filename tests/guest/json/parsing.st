value := Json parse: ' {"tags": [[], {}], "age": 36, "name": null} '.
value keys asSortedCollection asArray printNl.       "=> #('age' 'name' 'tags')"
(value at: 'name') printNl.                          "=> nil"
((value at: 'tags') collect: [:each | each isDictionary]) printNl.  "=> #(false true)"
(Json parse: '[0, -0, -7, 123456789012345678901234567890]') printNl.
"=> #(0 0 -7 123456789012345678901234567890)"
(Json parse: '[0.1, -0.0, 1e3, 1.5E+2, 25e-3, 1e-999999999, 0e999999999]') printNl.
"=> #(0.1 -0.0 1000.0 150.0 0.025 0.0 0.0)"
((Json parse: '[4.9e-324, 1.7976931348623157e308]') = {Float fmin. Float fmax}) printNl.  "=> true"
(Json parse: '"\"\\\/\b\f\n\r\t"') asByteArray printNl.      "=> #[34 92 47 8 12 10 13 9]"
(Json parse: '"\u00e9 \uD834\uDD1E €"') printNl.             "=> 'é 𝄞 €'"
((Json parse: '"\uD834\u0041"') asArray collect: [:each | each codePoint]) printNl.
"=> #(55348 65)"
(Json parse: '"é"' utf8Encoded) printNl.                     "=> 'é'"
(STONJSON fromStream: '[true]' readStream) printNl.          "=> #(true)"

#('' '[1,]' '[1 2]' '{a: 1}' '{"a" 1}' '01' '1.' '-' 'nul' '"a' '"\x"' '"\u12g4"' '1e999'),
    {'[', String crlf, ' 1,', String lf, '  ?]'} do: [:each |
        [Json parse: each] on: JsonSyntaxError do: [:error | error messageText displayNl]].
"=> Bad JSON at line 1, column 1: expected a value but found the end"
"=> Bad JSON at line 1, column 4: expected a value but found $]"
"=> Bad JSON at line 1, column 4: expected a comma or ] but found $2"
"=> Bad JSON at line 1, column 2: expected a key in double quotes but found $a"
"=> Bad JSON at line 1, column 6: expected a colon but found $1"
"=> Bad JSON at line 1, column 2: expected the end of the text but found $1"
"=> Bad JSON at line 1, column 3: expected a digit but found the end"
"=> Bad JSON at line 1, column 2: expected a digit but found the end"
"=> Bad JSON at line 1, column 4: expected the rest of null but found the end"
"=> Bad JSON at line 1, column 3: expected the closing quote, or an escape but found the end"
"=> Bad JSON at line 1, column 3: expected one of "" \ / b f n r t u after the backslash but found $x"
"=> Bad JSON at line 1, column 6: expected a hexadecimal digit but found $g"
"=> Bad JSON at line 1, column 1: the number is too large for a Float"
"=> Bad JSON at line 3, column 3: expected a value but found $?"

"A surrogate may stand in a string as it is, and a fraction may be long."
lone := String with: (Character value: 16rD800) with: $a.
((Json parse: '"' , lone , '"') = lone) printNl.                        "=> true"
(Json parse: '0.' , (String new: 5000 withAll: $3)) printNl.            "=> 0.3333333333333333"
