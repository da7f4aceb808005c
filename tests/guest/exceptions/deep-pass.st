"An exception that many handlers have passed on can be resumed, and is over afterwards."

nest := nil.
nest := [:depth |
    depth = 0
        ifTrue: [(Warning signal: 'deep') + 1]
        ifFalse: [[nest value: depth - 1] on: Warning do: [:warning | warning pass]]].
([nest value: 200] on: Warning do: [:warning | (kept := warning) resume: 6]) printNl.  "=> 7"
([kept pass] on: Error do: [:error | error messageText first: 16]) printNl.
"=> 'This Warning can'"
