"Nanoseconds for each of many dtrace() calls, with 16 bytes. If the second argument is 'await', it
 first waits for a tracer."
count := Smalltalk arguments first asInteger.
(Smalltalk arguments includes: 'await') ifTrue: [[is_dtrace_on()] whileFalse: [1 milliSeconds wait]].
data := 'order 1234 ready' asByteArray.
((Time nanosecondsToRun: [1 to: count do: [:each | dtrace(data)]]) // count) printNl
