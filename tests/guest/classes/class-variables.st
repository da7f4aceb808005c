"A class variable is shared by both sides of a class and of its subclasses."

Object subclass: Ledger [
    Total := 10.
    Twice := Total * 2.
    Ledger class >> total [ ^Total ]
    add: amount [ Total := Total + amount ]
    twice [ ^Twice ]
]
Ledger subclass: Branch [ Branch class >> clear [ Total := 0 ] ]
Object subclass: Stranger [ peek [ ^Total ] ]

Branch new add: 5.
{Ledger total. Ledger new twice} printNl.  "=> #(15 20)"
Branch clear.
Ledger total printNl.  "=> 0"
([Stranger new peek] on: UndefinedVariable do: [:error | error name]) printNl.  "=> #Total"

"Defining the class again keeps the values, and starts only the new variables."
Object subclass: Ledger [
    Total := 99.
    Fresh := Total + 1.
    Ledger class >> both [ ^{Total. Fresh} ]
]
Ledger both printNl.  "=> #(0 1)"

"One that is added later is seen by methods that have run already."
Stranger extend [ Total := #own. ]
Stranger new peek printNl.  "=> #own"
