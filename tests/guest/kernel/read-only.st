Object subclass: Counter [
    | count |
    count [ ^count ]
    count: n [ count := n ]
]

try := [:block | (block on: Error do: [:error | error messageText]) displayNl].

try value: [#(1 2) at: 1 put: 0].  "=> #(1 2) is read-only; change a copy of it"
try value: [#(1 2) copy at: 1 put: 0; yourself].  "=> #(0 2)"
try value: [#abc basicAt: 1 put: $x].  "=> #abc is read-only"
try value: [#abc beWritableObject].  "=> #abc can never be made writable"
try value: [3 beWritableObject].  "=> 3 can never be made writable"
try value: [(2 ** 64) basicAt: 9 put: 0].  "=> 18446744073709551616 is read-only"

counter := Counter new count: 1.
counter beReadOnlyObject printNl.  "=> false"
try value: [counter count: 2].  "=> a Counter is read-only; change a copy of it"
try value: [counter instVarNamed: 'count' put: 2].  "=> a Counter is read-only; change a copy of it"
counter count printNl.  "=> 1"

[counter count: 3] on: ModificationForbidden do: [:error |
    counter beWritableObject.
    error retryModification].
counter count printNl.  "=> 3"
