"An orderly end runs the actions by stage, then unwinds main, then all the others."
[[Process receive] ensure: ['other' displayNl]] fork.
Processor yield.
dropped := ['dropped' displayNl].
Smalltalk onShutdown: ['second' displayNl] stage: 2.
Smalltalk onShutdown: [5 milliSeconds wait. Smalltalk isShuttingDown printNl].
Smalltalk onShutdown: dropped; removeShutdownAction: dropped.
[Smalltalk shutDown: 3. 'not reached' displayNl] ensure: ['main' displayNl].
"=> true"
"=> second"
"=> main"
"=> other"
"exit: 3"
