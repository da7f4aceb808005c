"On a seasonal load, the controller misses its objective at most half as often as a threshold
 controller, for at most 10% more worker time."
"options: --virtual-clock"
"no stress: it serves some 70,000 requests"

Smalltalk load: '../../../bench/model/Replay.st'.

ours := (Replay days: 8 seed: 3) underModel.
theirs := (Replay days: 8 seed: 3) underThreshold: 0.75.
(2 * ours misses <= theirs misses) printNl.  "=> true"
(ours workerSeconds <= (1.1 * theirs workerSeconds)) printNl.  "=> true"
