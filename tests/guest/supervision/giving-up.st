"When a top supervisor gives up, the program ends with status 1, in good order."
"options: --virtual-clock"

Smalltalk onShutdown: [1 second wait. 'requests finished' displayNl].
Supervisor oneForOne child: #bystander do: [[Process receive] ensure: [1 second wait]]; start.
supervisor := Supervisor oneForOne.
supervisor
    maxRestarts: 1 within: 5 seconds;
    child: #steady do: [[Process receive] ensure: [Transcript show: 'steady stops'; cr]];
    child: #flaky do: ['flaky starts' displayNl. Error signal: 'two' , String lf , 'lines'].
[supervisor start; wait. 'unreached' displayNl] ensure: ['main unwinds' displayNl].
"=> flaky starts"
"=> flaky starts"
"=> requests finished"
"=> steady stops"
"=> main unwinds"
"exit: 1"
"stderr: because #flaky passed the limit of 1 restart in 5000 ms. The last reason: Error: two lines"
