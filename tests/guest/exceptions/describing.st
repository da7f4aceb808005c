"What an exception says of itself and of where it came from."

Error subclass: Overdrawn [
    Overdrawn class >> by: amount [ ^self new signal: 'by ' , amount printString ]
]
Object subclass: Account [
    withdraw [ Overdrawn by: 5 ]
    close [ self error: 'still open' ]
]

account := Account new.
caught := [account withdraw] on: Error do: [:error | error].
caught messageText printNl.  "=> 'by 5'"
caught description displayNl.  "=> Overdrawn: by 5"
caught printNl.  "=> Overdrawn: by 5"
caught tag printNl.  "=> 'by 5'"
Overdrawn new description displayNl.  "=> Overdrawn"
([Error signal: 'a' withTag: #b] on: Error do: [:error | error tag]) printNl.  "=> #b"

"The signaler outlasts the handler."
(caught signaler == account) printNl.  "=> true"
(([account close] on: Error do: [:error | error]) signaler == account) printNl.  "=> true"
([Error new signaler: 7; signal] on: Error do: [:error | error signaler]) printNl.  "=> 7"

([account withdraw] on: Error do: [:error | error signalerContext]) printNl.
"=> Account>>withdraw"
([account withdraw] on: Error do: [:error | error stackReport lines first]) displayNl.
"=> describing.st:4:47: Overdrawn: by 5"
