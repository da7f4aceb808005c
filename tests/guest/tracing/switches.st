"Tracing makes a call of each operator, but no process may switch there that otherwise would not."
"options: --time-slice 0"

count := 0.
subscription := DTrace subscribe: 'primitive_entry' capacity: 1.
((1 to: 3) collect: [:each | [1 to: 100 do: [:i | count := count + 1]] spawn]) do: #join.
count printNl.  "=> 300"
(subscription droppedCount > 300) printNl.  "=> true"
