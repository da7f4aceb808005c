"Crowds of processes, and deep stacks."

Pauses row: 'A loop that only computes' measure: [
    1 to: (Pauses scaled: 50000000) do: [:each | each * each]].

Pauses row: 'Making a million processes that sleep' measure: [
    (Pauses scaled: 1000000) timesRepeat: [[1 hours wait] fork. Processor yield]].

Pauses row: 'A million timers that are due together'
    prepare: [
        | count delay deadline done |
        count := Pauses scaled: 1000000.
        delay := Delay forMicroseconds: count * 4.
        deadline := delay deadline.
        done := Semaphore new.
        count timesRepeat: [[delay sleepUntil: deadline. done signal] forkAt: 50].
        [count timesRepeat: [done wait]]]
    measure: [:awaitAll | awaitAll value].

Pauses row: 'A process ends with 200,000 links'
    prepare: [
        | hub |
        hub := [Process receive] forkAt: 30.
        (Pauses scaled: 200000) timesRepeat: [[hub link. Process receive] forkAt: 50].
        hub]
    measure: [:hub | hub exit: #dusk; join].

Pauses row: 'One stack overflow' measure: [
    | recurse |
    recurse := nil.
    recurse := [recurse value + 1].
    recurse fork join].
