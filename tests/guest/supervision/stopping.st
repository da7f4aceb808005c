"stop asks each child, then kills it, and at last leaves it behind."
"options: --virtual-clock"

stopTime := [:block | | supervisor start |
    supervisor := Supervisor oneForOne stopTimeout: 10 milliSeconds; child: #it do: block; start.
    start := Time nanosecondClock.
    supervisor stop.
    (Time nanosecondClock - start / 10000000) rounded].
trap := [Processor activeProcess trapExits: true].

(stopTime value: [trap value. Process receive reason printNl]) printNl.
"=> #shutdown"
"=> 0"
(stopTime value: [trap value. [[Process receive] repeat] ensure: ['killed' displayNl]]) printNl.
"=> killed"
"=> 1"
(stopTime value: [trap value. [] repeat]) printNl.  "=> 1"
(stopTime value: [[Process receive] ensure: [12 milliSeconds wait. 'slow' displayNl]]) printNl.
"=> slow"
"=> 1"
(stopTime value: [[Process receive] ensure: [Semaphore new wait]]) printNl.  "=> 2"
(stopTime value: [[Process receive] ensure: [[] repeat]]) printNl.  "=> 2"
"stderr: it did not stop, and is left behind"
(Process named: #it) printNl.  "=> nil"

"A child may stop its own supervisor."
supervisor := Supervisor oneForOne.
supervisor child: #it do: [[supervisor stop] ensure: ['stopped' displayNl]]; start; wait.  "=> stopped"
supervisor process exitReason printNl.  "=> #normal"
