"Work on a long text lets other processes run, and they may change the text meanwhile."
"no stress: its strings take megabytes"

text := 'some words, ' repeat: 1000000.
"Answers whether a higher priority saw the work begun and not yet done, in any of a few tries."
interrupts := [:work :meanwhile | | isWorking seen watcher tries |
    isWorking := seen := false.
    watcher := [[seen] whileFalse: [
        100 microSeconds wait.
        isWorking ifTrue: [seen := meanwhile value]]] forkAt: Processor activePriority + 1.
    tries := 0.
    [seen or: [(tries := tries + 1) > 200]] whileFalse: [
        isWorking := true. work value. isWorking := false].
    watcher terminate.
    seen].

"A store into the part of a string that has been widened already is not lost."
target := String new.
(interrupts
    value: [target := text copy. target at: 2 put: $λ]
    value: [target isReadOnlyObject and: [target at: 1 put: $X. true]]) printNl.  "=> true"
{target first: 4. target isReadOnlyObject. (target allButFirst: 2) = (text allButFirst: 2)} printNl.
"=> #('Xλme' false true)"

"A process that is ended while it widens a string leaves it as it was."
widener := nil.
(interrupts
    value: [target := text copy.
        widener := [target at: 2 put: $λ] fork.
        [widener isTerminated] whileFalse: [Processor yield]]
    value: [target isReadOnlyObject and: [widener terminate. true]]) printNl.  "=> true"
target isReadOnlyObject printNl.  "=> false"
(target at: 1 put: $€; first: 1) printNl.  "=> '€'"
((target allButFirst: 2) = (text allButFirst: 2)) printNl.  "=> true"

"What a worker normalises is the text as it was."
source := 'é' repeat: 100000.
result := nil.
normalizer := [result := source asNFD] forkAt: Processor activePriority + 1.
source at: 1 put: $λ.
[result isNil] whileTrue: [1 milliSecond wait].
{result size. result asNFC = ('é' repeat: 100000)} printNl.  "=> #(200000 true)"
