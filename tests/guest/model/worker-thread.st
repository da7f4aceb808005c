"The solver runs on a worker thread, while only its process waits."
"no stress: the solver takes the time, and not the heap"
| model solver answers profile tally |
model := PerformanceModel fromFile: '../../../examples/shop/model.json'.

"A process of a lower priority runs meanwhile, and can end one that would take minutes."
solver := [[model predictRequests: 50000000 seed: 1] ensure: ['unwound' displayNl]] forkAt: 50.
solver isTerminated printNl.  "=> false"
solver terminate; join.  "=> unwound"

"More jobs than threads all get their answer, and the same one."
answers := Set new.
((1 to: 20) collect: [:each | [answers add: (model predictRequests: 2000 seed: 1) printString] fork])
    do: [:each | each join].
answers size printNl.  "=> 1"

"Its time goes to the primitive, and its wait has a name."
tally := [:mode |
    profile := Profile new mode: mode.
    profile record: [model predictRequests: 50000 seed: 1].
    profile reportAs: #collapsed].
((tally value: #cpu) lines anySatisfy: [:each | each includesSubstring: 'predict:requests:seed: ']) printNl.
"=> true"
((tally value: #wall) includesSubstring: '(waiting for a worker thread)') printNl.  "=> true"

"The program may end in the middle of one."
[model predictRequests: 50000000 seed: 1] forkAt: 50.
