"Durations and times of day."

failure := [:block | (block on: Error do: [:error | error description]) displayNl].

(1 day + 2 hours + 3 minutes + 4 seconds + 50 milliSeconds) printNl.  "=> 1:02:03:04.05"
(1 nanoSecond - 1 second) printNl.  "=> -0:00:00:00.999999999"
{0.1 seconds asNanoSeconds. 1.5 hours asSeconds. (1/4) seconds asMilliSeconds} printNl.
"=> #(100000000 5400 250)"
late := (26 hours + 30 seconds) negated.
{late days. late hours. late minutes. late seconds. late negative} printNl.
"=> #(-1 -2 0 -30 true)"
{90 minutes asHours. 1 hour // 25 minutes. 60 seconds = 1 minute} printNl.  "=> #(1.5 2 true)"
(1 hour \\ 25 minutes) printNl.  "=> 0:00:10:00"
(337 seconds roundTo: 2 minutes) printNl.  "=> 0:00:06:00"
1000 years printNl.  "=> 365000:00:00:00"
-1500 milliSeconds humanReadablePrintString printNl.  "=> '- 1 second 500 milliseconds'"
failure value: ['1:02' asDuration].  "=> TimeError: Expected ':' at position 5, but found the end"

Time midnight printNl.  "=> 12:00 am"
Time noon printNl.  "=> 12:00 pm"
(Time hour: 9 minute: 5 second: 7 nanoSecond: 250000000) printNl.  "=> 9:05:07.25 am"
(#('12am' '12:30 PM' '8:15' '23:59:59') collect: [:each | each asTime hhmm24]) printNl.
"=> #('0000' '1230' '0815' '2359')"
('23:00' asTime addTime: 2 hours) printNl.  "=> 1:00 am"
('10:00' asTime < '10:00:00.1' asTime) printNl.  "=> true"
failure value: ['10:60' asTime].  "=> TimeError: The minute must be from 0 to 59, not 60"
failure value: ['10:00 sharp' asTime].
"=> TimeError: Expected the end at position 7, but found 's'"
