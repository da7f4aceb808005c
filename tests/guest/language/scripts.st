#!/usr/bin/env spyglass
| declared |
declared printNl.  "=> nil"

Object subclass: Account [
    | balance |
    Rate := 1 + 1.
    Account class [ | opened | opened [ ^opened ] ]
    Account class >> with: amount [
        opened := (opened ifNil: [0]) + 1.
        ^self new deposit: amount
    ]
    initialize [ balance := 0 ]
    deposit: amount [ balance := balance + amount ]
    interest [ ^balance * Rate ]
    shadowed [ | balance | ^balance ]
    later [ ^DefinedLater new ]
]
(Account with: 5) interest printNl.  "=> 10"
(Account with: 5) shadowed printNl.  "=> nil"
Account opened printNl.  "=> 2"

Object subclass: DefinedLater [ ]
Account new later printNl.  "=> a DefinedLater"

"A definition takes effect where it stands."
Account >> interest [ ^0 ]
Account class extend [ rate [ ^Rate ] ]
Integer extend [ double [ ^self * 2 ] ]
{(Account with: 5) interest. Account rate double} printNl.  "=> #(0 4)"

| declared other |
#(1 2) do: [:each | each = 2 ifTrue: [^self]. each printNl].  "=> 1"
'never' displayNl.
