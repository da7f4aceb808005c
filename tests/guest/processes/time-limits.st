"valueWithin:onTimeout: unwinds a block that takes too long."

never := Semaphore new.
spin := [[true] whileTrue].
soon := 2 milliSeconds.
late := 1000 seconds.

([nil] valueWithin: late onTimeout: [#late]) printNl.  "=> nil"
(spin valueWithin: soon onTimeout: [#late]) printNl.  "=> #late"
([never wait] valueWithin: soon onTimeout: [never isEmpty]) printNl.  "=> true"
([spin on: Exception do: [#caught]] valueWithin: soon onTimeout: [#late]) printNl.  "=> #late"
([[1 / 0] valueWithin: late onTimeout: [#late]] on: Error do: [#error]) printNl.  "=> #error"

([spin valueWithin: late onTimeout: [#inner]] valueWithin: soon onTimeout: [#outer]) printNl.
"=> #outer"
([spin valueWithin: soon onTimeout: [#inner]] valueWithin: late onTimeout: [#outer]) printNl.
"=> #inner"

"Both limits run out while a higher priority has the processor. The outer one is not lost."
hog := [| end | end := Time nanosecondClock + 20000000. [Time nanosecondClock < end] whileTrue].
([[hog forkAt: 60. spin value] valueWithin: 10 milliSeconds onTimeout: [nil]. spin value]
    valueWithin: 5 milliSeconds onTimeout: [#outer]) printNl.  "=> #outer"

"A cleanup that is under way finishes, unless it hangs."
isClean := false.
[[] ensure: [(Delay forMilliseconds: 60) wait. isClean := true]. never wait]
    valueWithin: 50 milliSeconds onTimeout: [isClean printNl].  "=> true"
([[] ensure: [never wait]] valueWithin: soon onTimeout: [#late]) printNl.  "=> #late"
[] ensure: [(spin valueWithin: soon onTimeout: [#inCleanup]) printNl].  "=> #inCleanup"

"So a lock is released wherever the time runs out."
mutex := Mutex new.
((1 to: 100) count: [:each |
    [[mutex critical: []] repeat] valueWithin: 100000 nanoSeconds onTimeout: [mutex owner notNil]])
    printNl.  "=> 0"

Processor allProcesses size printNl.  "=> 1"
