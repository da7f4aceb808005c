"A process with many watchers ends, although they then keep the processor from its priority."
gate := Semaphore new.
hub := [gate wait] forkAt: 20.
isOver := false.
101 timesRepeat: [[hub monitor. Process receive. [isOver] whileFalse: [Processor yield]] forkAt: 30].
([] forkAt: 10) join.
gate signal.
(hub joinWithin: 30 seconds) printNl. "=> true"
isOver := true.
