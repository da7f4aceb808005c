"The profiler's messages, and the dtrace builtins with no tracer."

Object subclass: Work [
    spin [
        | end |
        end := Time nanosecondClock + 30000000.
        [Time nanosecondClock < end] whileTrue
    ]
    nested: depth [ depth = 0 ifTrue: [self spin] ifFalse: [self nested: depth - 1] ]
    leaveEarly: aProfile [ aProfile record: [^#left] ]
]

report := (MessageTally profile: [Work new spin]) report.
(report beginsWith: 'Reporting - ') printNl.  "=> true"
((report lines select: [:each | each beginsWith: '**']) asArray copyWithout: '**Compiled**') printNl.
"=> #('**Program**' '**Lines**' '**Processes**' '**Tree**' '**Leaves**' '**Memory**')"

"A profile that is left early is complete."
profile := Profile new.
(Work new leaveEarly: profile) printNl.  "=> #left"
(profile report beginsWith: 'Reporting - ') printNl.  "=> true"
([Profile new report] on: Error do: [:error | error messageText]) displayNl.
"=> This profile has recorded nothing"

"Neither a very deep stack nor the end of a profiling process troubles it."
((MessageTally profile: [Work new nested: 200000]) report size < 1000000) printNl.  "=> true"
([MessageTally profile: [Semaphore new wait]] forkAt: 50) terminate isTerminated printNl.  "=> true"

bytes := #[1 2].
{dtrace(bytes) == bytes. is_dtrace_on(). is_dtrace_off()} printNl.  "=> #(true false true)"
([dtrace(3)] on: Error do: [:error | error messageText]) displayNl.
"=> dtrace() takes a ByteArray or a String, not a SmallInteger"
([DTrace event: #tag with: 'one' with: 'text'] on: Error do: [:error | error messageText])
    displayNl.
"=> event:with:with: takes a Symbol, a SmallInteger and a String"
