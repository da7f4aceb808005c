"Kinds of children, adding and removing them, and what a supervisor refuses."
"options: --virtual-clock"

failureOf := [:block | (block on: Error do: [:error | error messageText]) displayNl].
obey := [Process receive value].
end := [:name :reason |
    (Process named: name) send: [Processor activeProcess exit: reason]; join.
    (Process named: name) notNil].

supervisor := Supervisor oneForOne maxRestarts: 100 within: 1 second; start.
#(permanent transient temporary) do: [:policy |
    (#(normal shutdown crash) collect: [:reason |
        | isBack |
        supervisor child: #it restart: policy do: obey.
        isBack := end value: #it value: reason.
        policy == #temporary ifFalse: [supervisor removeChild: #it].
        isBack]) printNl].
"=> #(true true true)"
"=> #(false false true)"
"=> #(false false false)"

"Children need no name, and one that is over leaves nothing behind."
3 timesRepeat: [supervisor child: nil restart: #transient do: obey].
supervisor children first terminate.
supervisor children size printNl.  "=> 3"
supervisor children do: [:each | each send: []; join].
supervisor process children inOrder printNl.  "=> #()"

"A child may add another, and a busy one holds up nothing."
supervisor child: #busy do: [supervisor child: #added do: obey. [] repeat].
5 milliSeconds wait.
(end value: #added value: #crash) printNl.  "=> true"

failureOf value: [supervisor child: #busy do: obey].
"=> The supervisor has a child named #busy already"
failureOf value: [supervisor removeChild: #nobody].  "=> The supervisor has no child named #nobody"
failureOf value: [supervisor start].  "=> This supervisor is running already"
Processor activeProcess registerAs: #taken.
failureOf value: [supervisor child: #taken do: obey].  "=> #taken is the name of <0.1.0> main already"
(supervisor children collect: #name) printNl.  "=> #('busy' 'added')"

"What was added while it ran is no part of its next start."
supervisor stop; child: #planned do: obey; start.
{supervisor children collect: #name. supervisor restartCount} printNl.  "=> #(#('planned') 0)"
supervisor removeChild: #planned; stop; start.
supervisor children printNl.  "=> #()"
supervisor stop; stop.

"A start that fails starts nothing."
supervisor := Supervisor oneForOne.
supervisor child: #first do: ['unreached' displayNl]; child: #taken do: obey.
failureOf value: [supervisor start].  "=> #taken is the name of <0.1.0> main already"
{supervisor isRunning. Process named: #first} printNl.  "=> #(false nil)"

"Each child can find the others from the first, and a temporary one is not restarted with them."
supervisor := Supervisor oneForAll.
supervisor
    child: #early do: [(Process named: #late) name displayNl. obey value];
    child: #brief restart: #temporary do: obey;
    child: #late do: obey;
    start.  "=> late"
end value: #late value: #crash.
1 milliSeconds wait.  "=> late"
(supervisor children collect: #name) printNl.  "=> #('early' 'late')"

failureOf value: [supervisor child: 3 do: obey].  "=> A child is named by a Symbol or nil, not 3"
failureOf value: [supervisor child: #x do: 3].  "=> A child runs a block without arguments, not 3"
failureOf value: [supervisor child: #x restart: #always do: obey].
"=> A child is #permanent, #transient or #temporary, not #always"
failureOf value: [supervisor child: #x supervisor: obey class].
"=> Expected another Supervisor, not BlockClosure"
failureOf value: [supervisor maxRestarts: -1 within: 1 second].
"=> A count of restarts is 0 or more, not -1"
failureOf value: [supervisor maxRestarts: 1 within: 5].
"=> Expected a Duration, such as 5 seconds, not 5"
failureOf value: [Supervisor oneForOne wait].  "=> This supervisor has not been started"
