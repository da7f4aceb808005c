"A key that an object has twice would lose a value."

text := '[{"a": 1}, {"a": 2, "b": {"a": 3}, "\u0061": 4}]'.
([Json parse: text] on: JsonSyntaxError do: [:error | error messageText]) displayNl.
"=> Bad JSON at line 1, column 44: an object has the key 'a' twice"
((JsonReader new allowRepeatedKeys; read: text) last at: 'a') printNl.  "=> 4"
