"options: --virtual-clock"
Time isVirtual printNl.  "=> true"
DateAndTime now asUTC printString displayNl.  "=> 2000-01-01T00:00:00+00:00"

"Idle time is skipped, and timers fire in order."
log := OrderedCollection new.
(#(3 1 2) collect: [:days | [days days wait. log add: days] fork]) do: #join.
log asArray printNl.  "=> #(1 2 3)"
(Time millisecondClockValue / 86400000) printNl.  "=> 3"

"Work takes time, and the same work the same time."
times := (1 to: 3) collect: [:each | Time nanosecondsToRun: [1 to: 1000 do: [:n | n + n]]].
(times first > 1000 and: [times asSet size = 1]) printNl.  "=> true"
([[] repeat] valueWithin: 1 milliSecond onTimeout: [#late]) printNl.  "=> #late"
