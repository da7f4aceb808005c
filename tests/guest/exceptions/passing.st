"What nobody handles in the end meets the handlers around its signal, even after a pass."

try := [:block | block on: UnhandledError do: [:error | #missed]].
inner := [[Error signal] on: UnhandledError do: [:e | #caught]].
(try value: [inner on: Error do: [:e | e pass]]) printNl.  "=> #caught"
(try value: [inner on: Error do: [:e | e outer]]) printNl.  "=> #caught"
(try value: [[inner on: Error do: [:e | e pass]] on: Error do: [:e | e pass]]) printNl.  "=> #caught"
(try value: [[[nil bar] on: UnhandledError do: [:e | #caught]] onDNU: #foo do: [nil]]) printNl.
"=> #caught"
(try value: [[[{1 / 0}] on: UnhandledError do: [:e | e resume: 7]] on: Error do: [:e | e pass]])
    printNl.  "=> #(7)"

"So does whatever else a default action signals."
Notification subclass: Reminder [ defaultAction [ ^1 / 0 ] ]
([[Reminder signal] on: ZeroDivide do: [#inner]] on: Reminder do: [:e | e pass]) printNl.
"=> #inner"

"A handler for everything hears of one fault once."
heard := OrderedCollection new.
(try value: [[Error signal] on: Exception do: [:e | heard add: e class. e pass]]) printNl.
"=> #missed"
heard printNl.  "=> an OrderedCollection(Error)"

"A handler that signals its exception again still has its choices afterwards."
again := [:action | [[{Warning signal}] on: Warning do: action] on: Warning do: [:e | e resume: 1]].
(again value: [:e | e return: e signal + 1]) printNl.  "=> 2"
(again value: [:e | e resume: e signal + 1]) printNl.  "=> #(2)"

([1 / 0] on: Error - ArithmeticError , ZeroDivide do: [#caught]) printNl.  "=> #caught"
