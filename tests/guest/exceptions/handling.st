"Which handler runs, and what on:do: then answers."

Error subclass: Mishap [ ]
Mishap subclass: Spill [ ]

([3] on: Error do: [4]) printNl.  "=> 3"
([Spill signal. 3] on: Mishap do: [4]) printNl.  "=> 4"
([Spill signal] on: Mishap do: [:error | error return: 5. 6]) printNl.  "=> 5"
([Spill signal] on: Mishap do: [:error | error return. 6]) printNl.  "=> nil"
([[Mishap signal] on: Spill do: [#inner]] on: Mishap do: [#outer]) printNl.  "=> #outer"
([[Spill signal] on: Error do: [#inner]] on: Spill do: [#outer]) printNl.  "=> #inner"
([1 / 0] on: Mishap do: [#mishap] on: ZeroDivide do: [#zero]) printNl.  "=> #zero"

"Sets of exceptions"
([Spill signal] on: ZeroDivide, Warning, Mishap do: [#set]) printNl.  "=> #set"
([[Spill signal] on: Error - Spill do: [#inner]] on: Error do: [#outer]) printNl.  "=> #outer"
([[Mishap signal] on: Error - Spill do: [#inner]] on: Error do: [#outer]) printNl.  "=> #inner"

"A handler runs under the handlers outside it, and not under its own or those of the signal."
([[Spill signal] on: Spill do: [Spill signal]] on: Spill do: [#outer]) printNl.  "=> #outer"
([[[Spill signal] on: ZeroDivide do: [#inner]] on: Spill do: [1 / 0]]
    on: ZeroDivide do: [#outer]) printNl.  "=> #outer"
([Spill signal] on: Spill do: [[1 / 0] on: ZeroDivide do: [#own]]) printNl.  "=> #own"

"A handler that has finished is gone, and another process never had it."
([[1] on: Spill do: [#gone]. Spill signal] on: Mishap do: [#outer]) printNl.  "=> #outer"
[[(Notification signal) printNl] forkAndWait] on: Notification do: [:note | note resume: 1].
"=> nil"

([1 / 0] on: ZeroDivide fork: [:error | error class printNl]) printNl.  "=> nil"
Processor yield.  "=> ZeroDivide"
