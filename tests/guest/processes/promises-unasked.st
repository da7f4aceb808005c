"A promise that fails is reported if nobody asks for its outcome, and only then."
"options: --virtual-clock"

Object subclass: Listener [
    noteFailure: anException in: aProcess report: aString [ anException messageText displayNl ]
]
Smalltalk failureObserver: Listener new.
try := [:block |
    block fork.
    2 timesRepeat: [1 second wait. Smalltalk garbageCollect]].
failing := [:text | [Error signal: text] promise].

try value: [failing value: 'dropped'].  "=> dropped"
try value: [Promise new rejectWith: (Error new messageText: 'by hand')].  "=> by hand"
try value: [(failing value: 'once') then: [1]; then: [2]; whenResolved: [3]].  "=> once"
try value: [Promise all: {failing value: 'all'. failing value: 'second'}].  "=> all"
try value: [[5 milliSeconds wait. Error signal: 'late'] promise valueWithin: 1 milliSeconds onTimeout: []].
"=> late"
try value: [([1 milliSeconds wait. Error signal: 'overtaken'] promise) resolveWith: 1].  "=> overtaken"
try value: [
    | callee |
    callee := [Process receive in: [:call |
        5 milliSeconds wait.
        call rejectWith: (Error new messageText: 'caller left')]] spawn.
    [callee call: 1 timeout: 1 milliSeconds] on: TimedOut do: []].  "=> caller left"

try value: [[(failing value: 'no') value] on: Error do: []].
try value: [((failing value: 'no') then: [1]) ifRejected: [2]].
try value: [(failing value: 'no') then: [1]; whenRejected: [2]].
try value: [(failing value: 'no') in: [:it | 1 milliSeconds wait. it reason]].
try value: [(Promise all: {failing value: 'no'. [1 milliSeconds wait. 1 / 0] promise}) ifRejected: []].
try value: [[Process receive] promise process terminate].
try value: [Promise rejectedWith: #deliberate].
'end' displayNl.  "=> end"

"The end of the program reports those that are left, even one that had yet to begin."
Smalltalk failureObserver: nil.
['never' displayNl] fork.
kept := [1 / 0] promise.
"stderr: promises-unasked.st:39:12: ZeroDivide: Division by zero (in a promise that nobody asked"
