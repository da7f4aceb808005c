"Prints the nanoseconds that Dictionary>>at:put: takes, for so many String keys. See bench/dictionary."

count := Smalltalk arguments first asInteger.
keys := (1 to: count) collect: [:each | 'key' , each printString].
Smalltalk garbageCollect.
start := Time nanosecondClock.
table := Dictionary new.
keys do: [:each | table at: each put: each].
(Time nanosecondClock - start // count) printNl.
self assert: table size = count.
