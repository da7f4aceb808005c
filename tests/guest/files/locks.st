folder := (FileReference newTempFilePrefix: 'locks' suffix: '') ensureDelete; ensureCreateDirectory; yourself.
file := folder / 'count'.
(file lockDo: [file lockDo: [file exists]]) printNl.  "=> false"

"The lock holds though contents: replaces the file."
file contents: '0'.
((1 to: 4) collect: [:each |
    [3 timesRepeat: [file lockDo: [2 timesRepeat: [file contents: (file contents asInteger + 1) printString]]]] spawn])
        do: [:each | each join].
file contents displayNl.  "=> 24"

isFreeOutside := [(Program run: {'flock'. '--nonblock'. file fullName. 'true'}) isSuccess].
inside := Semaphore new.
holder := [file lockDo: [inside signal. Process receive]] spawn.
inside wait.
{file lockDo: [#got] ifLocked: [#locked]. isFreeOutside value} printNl.  "=> #(#locked false)"
holder exit: #kill; join.
{file lockDo: [#got] ifLocked: [#locked]. isFreeOutside value. folder childNames asArray} printNl.  "=> #(#got true #('count'))"
folder deleteAll
