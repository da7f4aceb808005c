"What a time-out says is so. Each shell notes the pid of a child that would hold its output open."
"no stress: the time-outs are real"
note := FileReference newTempFilePrefix: 'spyglass-' suffix: ''.
isRunning := [:pid |
    [((('/proc' asFileReference / pid / 'stat') contents copyAfter: $)) at: 2) ~= $Z]
        on: FileException do: [false]].

"A slow machine may run out of time before the shell has got so far, and then gets more."
check := [:ending :input :expected | | limit text |
    limit := 20.
    [note contents: ''.
     text := [(Program shell: ending arguments: {note}) stdin: input; timeout: limit milliSeconds; run]
        on: ProgramTimedOut do: [:error | error messageText].
     (note size > 0 and: [text includesSubstring: expected]) or: [(limit := limit * 2) > 20000]]
        whileFalse.
    (text copyReplaceAll: limit printString , ' ms' with: 'N ms') displayNl.
    [isRunning value: note contents trimRight] whileTrue: [1 milliSeconds wait]].

check value: 'sleep 900 & echo $! >"$1"; wait' value: #pipe value: 'killed'.
"=> '/bin/sh' was killed: it had not finished after N ms"
check value: 'setsid sleep 900 & echo $! >"$1"; wait' value: #pipe value: 'killed'.
"=> '/bin/sh' was killed: it had not finished after N ms"
check value: '(sleep 900 & echo $! >"$1"; wait); true' value: #inherit value: 'killed'.
"=> '/bin/sh' was killed: it had not finished after N ms"
check value: 'sleep 900 & echo $! >"$1"' value: #pipe value: 'exited'.
"=> '/bin/sh' exited with status 0, but its output was still open after N ms"

"A program that cannot do its job empties no file."
note contents: 'kept'.
{(Program command: #('sort')) stdin: note. Program command: #('./absent')} do: [:program |
    [program stdout: note; run] on: ProgramError do: [:error | error messageText displayNl]].
"=> Cannot run 'sort': Its output would empty the file that is its input"
"=> Cannot run './absent': No such file or directory"
note contents displayNl.  "=> kept"
note delete.
