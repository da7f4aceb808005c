"What each mode weighs."
"options: --virtual-clock"

Smalltalk load: 'fixtures/weights.st'.

Object subclass: Work [
    | size |
    size [ ^size ]
    fib: n [ ^n < 2 ifTrue: [n] ifFalse: [(self fib: n - 1) + (self fib: n - 2)] ]
    loopFirst [ [(size := (size ifNil: [0]) + 1) < 10] whileTrue ]
    arrays [ 1 to: 300 do: [:each | Array new: 88] ]
    points [ 1 to: 1000 do: [:each | each @ each] ]
    spin [ 1 to: 3000000 do: [:each | ] ]
]
work := Work new.

"Calls are exact: accessors, primitives and blocks too, and a loop is no call."
profile := MessageTally profile: [work fib: 10; size; loopFirst. #(1 2 3) do: [:each | each sqrt]]
    mode: #calls.
(profile weightAt: 'Work>>fib:') printNl.  "=> 177"
(profile weightAt: 'Work>>size') printNl.  "=> 1"
(profile weightAt: 'Work>>loopFirst') printNl.  "=> 1"
(profile weightAt: 'Float>>sqrt') printNl.  "=> 3"
(profile weightAt: '[] in modes.st') printNl.  "=> 4"

"Bytes go to the method that asked for them, by class: 216,000 of Arrays and 24,000 of Points."
profile := MessageTally profile: [work arrays; points] mode: #alloc.
(profile whole between: 239000 and: 241000) printNl.  "=> true"
{profile tenthsIn: 'Work>>arrays'. profile tenthsIn: '(Point)'} printNl.  "=> #(9 1)"

"Each process's whole life is in a wall profile, and a wait says what it was for."
gate := Semaphore new.
sleeper := [[1 second wait] repeat] forkAt: 50 named: 'sleeper'.
profile := MessageTally
    profile: [
        [gate wait] forkAt: 50 named: 'gated'.
        [Process receive] forkAt: 50 named: 'reader'.
        [work spin] forkAt: 30 named: 'lowly'.
        work spin.
        ([7 milliSeconds wait. gate signal] forkAt: 50) join]
    mode: #wall.
milliseconds := [:name :wait |
    ((profile weightWhere: [:frames | frames first = name and: [frames last = wait]]) / 1000) rounded].
(milliseconds value: 'sleeper' value: '(sleeping)') printNl.  "=> 10"
(milliseconds value: 'gated' value: '(waiting for a semaphore)') printNl.  "=> 10"
(milliseconds value: 'reader' value: '(waiting for a message)') printNl.  "=> 10"
(milliseconds value: 'main' value: '(waiting for a process)') printNl.  "=> 7"
(milliseconds value: 'lowly' value: '(ready to run)') printNl.  "=> 3"
(profile weightIn: '(idle)') printNl.  "=> 0"

stuck := [Semaphore new wait] forkAt: 50 named: 'stuck'.
profile := MessageTally profile: [9 milliSeconds wait. stuck suspend. 1 milliSeconds wait] mode: #wall.
(#('(waiting for a semaphore)' '(suspended)') collect: [:each | milliseconds value: 'stuck' value: each])
    printNl.  "=> #(9 1)"

"One process alone."
busy := [[work spin] repeat] forkAt: 30 named: 'busy'.
profile := Profile new process: busy; record: [work spin. 6 milliSeconds wait]; yourself.
{(profile whole / 1000) rounded. profile tenthsIn: 'busy'} printNl.  "=> #(6 10)"
busy terminate.

"Work goes by its route, or else by the name that the process has at the time."
profile := MessageTally profile: [
    [work spin.
    Processor activeProcess route: 'GET /a'. work spin; spin.
    Processor activeProcess route: nil; name: 'after'. work spin] forkAt: 50 named: 'before'].
(#('before' 'GET /a' 'after') collect: [:each | ((profile weightIn: each) / 1000) rounded]) printNl.
"=> #(3 6 3)"

complaint := [:block | (block on: Error do: [:error | error messageText]) displayNl].
complaint value: [Profile new mode: #heap].
"=> The mode is #cpu, #wall, #alloc or #calls, not #heap"
complaint value: [Profile new rate: 0].  "=> The rate is 1 to 100000 samples a second, not 0"
complaint value: [profile reportAs: #svg].
"=> The format is #tally, #collapsed, #pprof or #html, not #svg"
complaint value: [profile record: [profile record: []]].  "=> This profile is recording already"
complaint value: [MessageTally spyOnProcess: 3 forMilliseconds: 1].  "=> Expected a Process, not 3"

"The extension picks the format."
folder := FileSystem memory root.
#('a.html' 'a.pprof' 'a.txt') do: [:each | profile saveAs: folder / each].
((folder / 'a.html') contents includesSubstring: '<html') printNl.  "=> true"
((folder / 'a.pprof') binaryContents first: 2) printNl.  "=> #[31 139]"
((folder / 'a.txt') contents = profile report) printNl.  "=> true"
complaint value: [profile saveAs: folder / 'a.svg'].
"=> A profile is saved as .txt, .collapsed, .pprof or .html, not as a.svg"
