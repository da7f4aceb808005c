"A Generator is a stream of what its block yields."

naturals := Generator on: [:out | | n | n := 0. [out yield: (n := n + 1)] repeat].
{naturals next. naturals peek. naturals next. naturals atEnd} printNl.  "=> #(1 2 2 false)"
squares := Generator on: [:out | [out yield: naturals next squared] repeat].
{squares next. squares next} printNl.  "=> #(9 16)"
naturals reset; next.
naturals next printNl.  "=> 2"

short := Generator on: [:out | out yield: nil; yield: 2].
{short size. short next. short atEnd. short next. short atEnd. short next} printNl.
"=> #(2 nil false 2 true nil)"
(Generator on: [:out | ]) atEnd printNl.  "=> true"

(Generator on: [:out | [out yield: 1] ensure: ['closed' displayNl]]) close atEnd printNl.
"=> closed"
"=> true"

"Its exceptions reach the handlers of the reader, which may resume them."
failing := Generator on: [:out | [out yield: 1. 1 / 0] ensure: ['unwound' displayNl]].
([failing upToEnd] on: ZeroDivide do: [#caught]) printNl.
"=> unwound"
"=> #caught"
failing atEnd printNl.  "=> true"
([(Generator on: [:out | out yield: Notification signal]) next]
    on: Notification do: [:note | note resume: 7]) printNl.  "=> 7"

"It sees the reader's dynamic variables."
unit := DynamicVariable new.
(unit value: #metre during: [(Generator on: [:out | out yield: unit value]) next]) printNl.
"=> #metre"
