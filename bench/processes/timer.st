"Microseconds by which a 1 ms timer at a high priority is late while 100 processes are busy: the
 median, the 99th percentile and the worst."
100 timesRepeat: [[[(1 to: 50) collect: [:each | each printString]] repeat] spawn].
Processor activeProcess priority: Processor highIOPriority.
delay := Delay forMilliseconds: 1.
lateness := ((1 to: 3000) collect: [:each | (Time nanosecondsToRun: [delay wait]) // 1000 - 1000]) sorted.
('{1} {2} {3}' format: {lateness at: 1500. lateness at: 2970. lateness last}) displayNl
