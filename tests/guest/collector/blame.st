"options: --max-heap 24M --virtual-clock" "no stress: it fills the heap"
"Whoever holds the memory gets the error, whichever process is running when the heap is full."
Object subclass: Trial [
    Leaked := nil.
    Trial class >> guilty: aBlock beside: innocentBlock [
        "Answer who got an error first. The innocent block may take the guilty process."
        | me guard guilty innocent verdict |
        me := Processor activeProcess.
        guard := [:name :work | [work on: OutOfMemory do: [:error | me send: name]] spawn].
        guilty := guard value: #guilty value: aBlock.
        innocent := guard value: #innocent value: [innocentBlock cull: guilty].
        verdict := Process receive.
        innocent terminate.
        guilty terminate.
        ^verdict
    ]

    Trial class >> churn [ [(1 to: 2000) collect: [:each | each printString]] repeat ]

    Trial class >> leak [
        | all |
        all := OrderedCollection new.
        [1000 timesRepeat: [all add: (Array new: 20)]. Processor yield] repeat
    ]

    Trial class >> leakIntoVariable [
        Leaked := OrderedCollection new.
        [[1000 timesRepeat: [Leaked add: (Array new: 20)]. Processor yield] repeat] ensure: [Leaked := nil]
    ]

    Trial class >> hoard [
        | all |
        all := (1 to: 16) collect: [:each | ByteArray new: 1000000].
        Semaphore new wait.
        ^all
    ]

    Trial class >> grow [
        | list |
        [list := {list}] repeat
    ]
]

((1 to: 4) collect: [:each | Trial guilty: [Trial leak] beside: [Trial churn]]) printNl.
"=> #(#guilty #guilty #guilty #guilty)"

"What a variable holds is put down to the process that made it."
((1 to: 4) collect: [:each | Trial guilty: [Trial leakIntoVariable] beside: [Trial churn]]) printNl.
"=> #(#guilty #guilty #guilty #guilty)"

"One that only waits."
(Trial guilty: [Trial hoard] beside: [1 milliSeconds wait. Trial grow]) printNl. "=> #guilty"

"A mailbox counts against its receiver, even one that the sender keeps from running."
(Trial guilty: [Processor activeProcess priority: 20. Semaphore new wait]
    beside: [:receiver | [receiver send: (Array new: 20)] repeat]) printNl. "=> #guilty"
