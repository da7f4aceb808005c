"The status is 1 even if the main process ends while the children are still stopping."
"options: --virtual-clock"

Supervisor oneForOne
    maxRestarts: 0 within: 5 seconds;
    child: #steady do: [[Process receive] ensure: [2 seconds wait. 'steady stops' displayNl]];
    child: #brief do: [];
    start.
1 second wait.
"=> steady stops"
"exit: 1"
"stderr: The supervisor gave up"
