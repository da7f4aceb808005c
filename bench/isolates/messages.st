"Prints in nanoseconds a message of a stream to another isolate, a call to one, and the start of
 one until it has answered."
nanosecondsFor := [:count :block | | start | start := Time nanosecondClock. block value. Time nanosecondClock - start // count].

starts := (1 to: 21) collect: [:each |
    | fresh |
    (nanosecondsFor value: 1 value: [fresh := Isolate start. (fresh promise: [1]) value]) in: [:time | fresh kill. time]].

isolate := Isolate start.
main := Processor activeProcess.
count := 3000000.
sink := isolate spawn: [
    | sum |
    sum := 0.
    count timesRepeat: [sum := sum + Process receive last].
    main send: sum].
stream := nanosecondsFor value: count value: [
    1 to: count do: [:each | sink send: {#tick. each}].
    Process receive = (count * (count + 1) // 2) ifFalse: [self error: 'Some were lost']].

echo := isolate spawn: [[Process receive reply: 1] repeat].
call := nanosecondsFor value: 20000 value: [20000 timesRepeat: [echo call: 1]].
(' ' join: ({stream. call. starts median} collect: #printString)) displayNl
