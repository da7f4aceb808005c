"Crowds of processes, and deep stacks."

"Answers a block that waits until that many processes, each of which has begun aBlock, are through."
crowdOf := [:count :aBlock |
    | done |
    done := Semaphore new.
    (Pauses scaled: count) timesRepeat: [[aBlock ensure: [done signal]] forkAt: 50].
    [(Pauses scaled: count) timesRepeat: [done wait]]].

Object subclass: Abyss [
    fall [ ^self fall + 1 ]
    fallCleanly [ ^[self fallCleanly] ensure: [nil] ]
    fallUnderHandlers [ ^[self fallUnderHandlers] on: ZeroDivide do: [0] ]
    fall: depth then: aBlock [ ^depth = 0 ifTrue: [aBlock value] ifFalse: [self fall: depth - 1 then: aBlock] ]
]

Pauses row: 'A loop that only computes' measure: [
    1 to: (Pauses scaled: 50000000) do: [:each | each * each]].

Pauses row: 'Making a million processes that sleep' measure: [
    (Pauses scaled: 1000000) timesRepeat: [[1 hours wait] fork. Processor yield]].

Pauses row: 'Listing a million processes'
    prepare: [crowdOf value: 1000000 value: [Process receive]]
    measure: [Processor allProcesses].

Pauses row: 'A million timers that are due together'
    prepare: [
        | delay deadline |
        delay := Delay forMicroseconds: (Pauses scaled: 4000000).
        deadline := delay deadline.
        crowdOf value: 1000000 value: [delay sleepUntil: deadline]]
    measure: [:awaitAll | awaitAll value].

#('links' 'monitors' 'waiters') with: {[:hub | hub link. Process receive]. [:hub | hub monitor. Process receive]. [:hub | hub join]}
    do: [:ties :aBlock |
        Pauses row: 'A process ends with 200,000 ' , ties
            prepare: [
                | hub |
                hub := [Process receive] forkAt: 30.
                hub -> (crowdOf value: 200000 value: [aBlock value: hub])]
            measure: [:pair | pair key exit: #dusk. pair value value]].

Pauses row: 'Making 200,000 links to one process' measure: [
    | hub |
    hub := [Process receive] forkAt: 30.
    crowdOf value: 200000 value: [hub link. Process receive]].

Pauses row: 'A Semaphore wakes 200,000'
    prepare: [| gate | gate := Semaphore new. gate -> (crowdOf value: 200000 value: [gate wait])]
    measure: [:pair | pair key signalAll. pair value value].

Pauses row: 'A Monitor wakes 200,000'
    prepare: [| lock | lock := Monitor new. lock -> (crowdOf value: 200000 value: [lock critical: [lock wait]])]
    measure: [:pair | pair key critical: [pair key signalAll]. pair value value].

Pauses row: 'A Promise with 200,000 waiters and dependents'
    prepare: [
        | promise last |
        promise := Promise new.
        (Pauses scaled: 200000) timesRepeat: [last := promise then: [:value | value]].
        {promise. last. crowdOf value: 200000 value: [promise value]}]
    measure: [:parts | parts first resolveWith: 1. parts second value. parts third value].

Pauses row: 'A mailbox makes room for 200,000 senders'
    prepare: [
        | hub |
        hub := [Semaphore new wait] fork mailboxLimit: 1.
        hub -> (crowdOf value: 200000 value: [hub send: 1])]
    measure: [:pair | pair key mailboxLimit: nil. pair value value].

Pauses row: 'Selective receive among 3 million messages'
    prepare: [
        | me mark |
        me := Processor activeProcess.
        me send: #old.
        mark := Process mailboxMark.
        1 to: (Pauses scaled: 3000000) do: [:each | me send: each].
        me send: #last.
        mark]
    measure: [:mark | Process receive: [:each | each == #last]. Process receive: [:each | true] after: mark].

Pauses row: 'A SharedQueue of a million is searched and emptied'
    prepare: [SharedQueue new nextPutAll: (1 to: (Pauses scaled: 1000000)); yourself]
    measure: [:queue |
        queue nextOrNilSuchThat: [:each | each = queue size].
        queue flushAllSuchThat: [:each | each even]; removeAll].

Pauses row: '2,000 sockets are ready at once'
    prepare: [
        | listener clients |
        listener := ServerSocket listenOn: 0.
        clients := OrderedCollection new.
        clients -> (crowdOf value: 2000 value: [
            clients add: (Socket connectTo: '127.0.0.1' port: listener port).
            listener accept receive])]
    measure: [:pair |
        [pair key size < (Pauses scaled: 2000)] whileTrue: [1 milliSeconds wait].
        pair key do: [:each | each send: 'go'].
        pair value value].

Pauses row: 'One stack overflow' measure: [[Abyss new fall] fork join].

Pauses row: 'A stack overflow under handlers and cleanups' measure: [
    [Abyss new fallUnderHandlers] on: StackOverflow do: [:error | error signalerContext].
    [Abyss new fallCleanly] on: StackOverflow do: [nil]].

Pauses row: 'Processes end a million calls deep' measure: [
    ([Abyss new fall: 1000000 then: [Process receive]] forkAt: 50) terminate.
    [Abyss new fall: 1000000 then: [0]] fork join].

Pauses row: 'A SharedQueue grows to a million' measure: [
    SharedQueue new nextPutAll: (1 to: (Pauses scaled: 1000000))].

Pauses row: 'A supervisor starts and stops 100,000 named children' measure: [
    | supervisor |
    supervisor := Supervisor oneForOne.
    1 to: (Pauses scaled: 100000) do: [:each |
        supervisor child: ('child' , each printString) asSymbol do: [Process receive]].
    supervisor start; stop].
