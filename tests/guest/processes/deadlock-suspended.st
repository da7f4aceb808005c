"A main process that nothing can resume is a deadlock, even once it is garbage."

[Smalltalk garbageCollect] fork.
Processor activeProcess suspend.

"stderr: deadlock: <0.1.0> main is suspended"
"exit: 1"
