"An unhandled error ends only its own process, whose cleanups run. A warning ends nothing."

Error subclass: Confused [ description [ ^self nonsense ] ]

[[1 / 0. 'unreached' displayNl] ensure: ['cleanup' displayNl]] forkAndWait.  "=> cleanup"
"stderr: unhandled.st:5:5: ZeroDivide"

(Warning signal: 'careful') printNl.  "=> nil"
"stderr: unhandled.st:8:10: Warning: careful"

([1 / 0] on: UnhandledError do: [:error | error exception class]) printNl.  "=> ZeroDivide"
([{1 / 0}] on: UnhandledError do: [:error | error resume: 7]) printNl.  "=> #(7)"

"An error in a cleanup, or in a description, is reported too."
[[[Confused signal] ensure: [Error signal: 'second']] ensure: ['last' displayNl]] forkAndWait.
"=> last"
"stderr: unhandled.st:15:13: Confused"
"stderr: Error: second"

[Error signal: 'fatal'] ensure: ['main' displayNl].  "=> main"
'unreached' displayNl.
"stderr: Error: fatal"
"exit: 1"
