"A supervisor gives up after too many restarts in a period, and onGiveUp: takes over."
"options: --virtual-clock"

crash := [(Process named: #it) exit: #crash; join].
supervisor := Supervisor oneForOne.
supervisor
    maxRestarts: 2 within: 10 seconds;
    child: #other do: [[Process receive] ensure: ['other stops' displayNl]];
    child: #it do: [Process receive];
    onGiveUp: [:failure |
        {failure childName. failure reason. failure supervisor isRunning} printNl.
        failure messageText displayNl];
    start.

"Old restarts do not count."
10 timesRepeat: [crash value. 6 seconds wait].
crash value.
{supervisor isRunning. supervisor restartCount} printNl.  "=> #(true 11)"
crash value.
supervisor wait.
"=> other stops"
"=> #(#it #crash false)"
"=> The supervisor gave up, because #it passed the limit of 2 restarts in 10000 ms. The last reason: #crash"

"It cannot restart a child whose name has been taken meanwhile."
supervisor onGiveUp: [:failure | failure messageText displayNl]; start.
[(Process named: #it) unregister; exit: #crash. Processor activeProcess registerAs: #it]
    valueUnpreemptively.
supervisor wait.
"=> other stops"
"=> The supervisor gave up, because #it could not be restarted. The last reason: Error: #it is the name of <0.1.0> main already"

"The block may try again later, and wait goes on waiting."
runs := rounds := 0.
supervisor := Supervisor oneForOne.
supervisor
    child: #brief do: [runs := runs + 1];
    onGiveUp: [(rounds := rounds + 1) < 3 ifTrue: [1 second wait. supervisor start]];
    start;
    wait.
{runs. rounds} printNl.  "=> #(12 3)"
