"Children that fail at once are no successful start."
"options: --virtual-clock"

failing := [Supervisor oneForOne
    child: #slow do: [[Process receive] ensure: [1 second wait]];
    child: #flaky do: [Processor activeProcess exit: #broken]].

supervisor := failing value onGiveUp: [:failure | failure reason printNl]; start.  "=> #broken"
supervisor isRunning printNl.  "=> false"

supervisor := Supervisor oneForOne child: #idler do: [Process receive]; start.
[supervisor process link. Processor activeProcess exit: #broken] fork.
([supervisor wait] on: Error do: [:error | error messageText]) displayNl.
"=> The supervisor was ended: #broken"

Supervisor oneForOne child: #once restart: #temporary do: [Processor activeProcess exit: #bad]; start.
"stderr: started without #once, which is temporary and has failed: #bad"

failing value start.
'unreached' displayNl.
"exit: 1"
"stderr: The supervisor gave up, because #flaky passed the limit"
