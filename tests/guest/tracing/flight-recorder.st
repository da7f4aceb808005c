"The flight recorder keeps the last events, oldest first."

FlightRecorder isOn printNl.  "=> false"
FlightRecorder dump.  "=> The flight recorder is off. `FlightRecorder start` switches it on"

FlightRecorder startKeeping: 40.
1 to: 50 do: [:each | [] newProcess name: 'unused'; priority: 10 + each].
lines := FlightRecorder report lines.
lines size printNl.  "=> 41"
(lines first beginsWith: 'flight recorder: the last 40 of ') printNl.  "=> true"
changes := lines select: [:each | each includesSubstring: 'process_priority'].
((changes last: 2) collect: [:each | each last: 11]) asArray printNl.
"=> #('priority=59' 'priority=60')"

FlightRecorder stop.
FlightRecorder isOn printNl.  "=> false"
([FlightRecorder startKeeping: -1] on: InvalidArgument do: #messageText) displayNl.
"=> The flight recorder keeps 0 to 1000000 events, not -1"
