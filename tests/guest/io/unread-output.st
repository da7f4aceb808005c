"A standard stream that nobody reads holds up only those who write to it."
"no stress: the work is in other programs"
start := [:code | (Program command: {'/proc/self/exe'. 'eval'. code}) start].

"The writer outranks the process that reports, which therefore runs only once the writer waits."
child := start value: '
    line := String new: 999 withAll: $x.
    writers := #($a $b) collect: [:mark |
        [1 to: 500 do: [:each | Transcript showCr: mark asString , line].
         Transcript showCr: (String new: 300000 withAll: mark)] forkAt: 50].
    Stdio stderr << (writers anySatisfy: #isTerminated) printString; lf.
    writers do: #join.
    0'.
child stderr readStream nextLine displayNl.  "=> false"
lines := child finish output lines.
((lines collect: [:each | each first -> each size]) asBag sortedCounts collect: #printString) sorted printNl.
"=> #('1->($0->1)' '1->($a->300000)' '1->($b->300000)' '500->($a->1000)' '500->($b->1000)')"
(lines allSatisfy: [:each | each size < 300000 or: [each allSatisfy: [:c | c = each first]]]) printNl.  "=> true"

"Log lines wait for a while, and are then dropped and counted."
child := start value: '
    1 to: 1000 do: [:each | Log info: (String new: 1000 withAll: $x)].
    Transcript showCr: ''done''; flush.
    0'.
child stdout readStream nextLine displayNl.  "=> done"
lines := child finish errorOutput lines.
(lines last beginsWith: 'spyglass: messages dropped while standard error was not being read: ') printNl.
"=> true"
(lines size - 1 + lines last substrings last asInteger) printNl.  "=> 1000"

"Both streams keep their order in one pipe, a CRLF is one line end across pieces, and all arrives."
output := (Program command: {'/proc/self/exe'. 'eval'. '
    1 to: 4 do: [:each |
        Transcript show: (String new: 32767 withAll: $o) , String crlf , (String new: 99999 withAll: $o); cr.
        Stdio stderr << (String new: 99999 withAll: $e); lf].
    Smalltalk exit: 0'}) stderr: #stdout; output.
(String withAll: (output lines collect: #first)) printNl.  "=> 'ooeooeooeooe'"
output size printNl.  "=> 931072"

"Beside a printer that never stops, a write to standard error gets out, and so do a log line and the last error."
#('Transcript' 'Stdio stderr') do: [:printer |
    output := (Program command: {'/proc/self/exe'. 'eval'. '
        [[' , printer , ' nextPutAll: (String new: 1170 withAll: $a); lf] repeat] spawn.
        50 milliSeconds wait.
        Stdio stderr << ''first''; lf.
        Log error: ''second''.
        nil third'}) stderr: #stdout; start.
    reader := output stdout readStream.
    seen := OrderedCollection new.
    [reader atEnd] whileFalse: [ | line |
        (line := reader nextLine) size = 1170
            ifTrue: [100 microSeconds wait]
            ifFalse: [seen add: line]].
    (#('first' 'second' '#third') collect: [:word |
        seen anySatisfy: [:each | each includesSubstring: word]]) printNl].
"=> #(true true true)"
"=> #(true true true)"
