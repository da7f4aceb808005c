"An onGiveUp: block that fails has not dealt with it, so the program ends."
"options: --virtual-clock"

Supervisor oneForOne
    child: #flaky do: [1 milliSeconds wait];
    onGiveUp: [nil alert];
    start;
    wait.
'unreached' displayNl.
"exit: 1"
"stderr: #alert"
"stderr: The supervisor gave up"
