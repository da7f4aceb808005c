"With many processes, observers work in batches, and others run in between."
"no stress: it needs more processes than one batch can look at"

Smalltalk load: 'fixtures/weights.st'.

count := 30000.
gate := Semaphore new.
count timesRepeat: [[gate wait] forkAt: 50 named: 'parked'].

"Answers whether a timer of a higher priority got a turn before the block was over."
givesWay := [:aBlock |
    | hasRun ticker |
    hasRun := false.
    ticker := [[100 microSeconds wait. hasRun := true] repeat] forkAt: 60.
    aBlock value: [hasRun := false].
    ticker terminate.
    hasRun].

profile := Profile new mode: #wall.
(givesWay value: [:fromHere | profile record: [5 milliSeconds wait. fromHere value]]) printNl.  "=> true"

"Each process is counted once, for just as long as the profile lasted."
report := profile report.
(report includesSubstring: 'parked - 29,9') printNl.  "=> true"
elapsed := (((report lines first substrings: ' ') at: 5) copyWithout: $,) asInteger.
each := (profile weightIn: 'parked') / count / 1000.
(each - elapsed) abs < 1 ifTrue: ['whole' displayNl] ifFalse: [{each asFloat. elapsed} printNl].  "=> whole"

"To end a process that is gathering its profile harms nothing."
ending := Semaphore new.
gatherer := [Profile new mode: #wall; record: [[100 microSeconds wait. ending signal] forkAt: 50]] forkAt: 30.
ending wait.
gatherer terminate; join.
((MessageTally profile: [3 + 4]) report beginsWith: 'Reporting') printNl.  "=> true"

FlightRecorder startKeeping: 100000.
10000 timesRepeat: [gate signal].
(givesWay value: [:fromHere | fromHere value. text := FlightRecorder report]) printNl.  "=> true"
(text lines size > 30000) printNl.  "=> true"
