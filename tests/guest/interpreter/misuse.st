"Nothing that a program does to the objects that the VM relies on can crash it."

survive := [:block | block on: Exception do: [:error | error return]].
junk := {nil. -1. 0. 1. SmallInteger maxVal. 1.5. 'text'. Object new. Semaphore new. [1]. Object}.

"Blank instances"
{Process basicNew -> #(name priority state resume suspend terminate join stackReport printString).
 Semaphore basicNew -> #(signal wait isSignaled signalAll).
 Error basicNew -> #(return retry resume pass outer isNested signalerContext stackReport).
 Delay basicNew -> #(wait). Generator basicNew -> #(next close). Context basicNew -> #(sender).
 Profile basicNew -> #(report). ExceptionHandler basicNew -> #(retry attempt)} do: [:each |
    each value do: [:selector | survive value: [each key perform: selector]]].
({BlockClosure. SmallInteger. Symbol. Metaclass. True. GlobalCell. VariableBox. SourceDefinition}
    collect: [:each | survive value: [each basicNew]]) asSet printNl.  "=> a Set(nil)"

"Rubbish in the slots of a semaphore and of a process that waits on it"
junk do: [:value |
    1 to: 4 do: [:slot |
        | gate process |
        gate := Semaphore new.
        process := [gate wait] forkAt: 50.
        [survive value: [gate wait]] forkAt: 50.
        survive value: [gate instVarAt: slot put: value].
        process instVarAt: slot put: value.
        survive value: [gate signal; signal].
        survive value: [process printString; name; suspend; resume; beginTermination]]].

"Rubbish in an exception that is being handled"
junk do: [:value |
    1 to: 6 do: [:slot |
        survive value: [[1 / 0] on: Error do: [:error | error instVarAt: slot put: value; resume]].
        survive value: [[1 / 0] on: Error do: [:error | error instVarAt: slot put: value; pass]]]].

"A semaphore or a process that becomes something else"
junk do: [:value |
    | gate process |
    gate := Semaphore new.
    process := [survive value: [gate waitTimeoutMilliseconds: 1]] forkAt: 50.
    survive value: [gate becomeForward: value].
    process join.
    process := [(Delay forMilliseconds: 1) wait] forkAt: 50.
    survive value: [process becomeForward: value]].
(Delay forMilliseconds: 2) wait.
Smalltalk garbageCollect.

[Processor activeProcess becomeForward: Object new. Error signal: 'once'] forkAt: 50.
"stderr: Error: once"

"Primitives with receivers that they were not meant for"
Object extend [
    misSignal [ <primitive: 'semaphoreSignal'> ]
    misResume [ <primitive: 'processResume'> ]
    misValue [ <primitive: 'blockValue0'> ]
    misNew [ <primitive: 'basicNew'> ]
    misInstall [ <primitive: 'definitionInstall'> ]
    misLeave [ <primitive: 'leaveCleanup'> ]
    misStore: value [ <primitive: 'cellStore'> ]
    misReport: value [ <primitive: 'profileReport'> ]
    misCount: a and: b [ <primitive: 'classOf'> ]
    misName [ <primitive: 'noSuchPrimitive'> ]
]
junk do: [:each |
    survive value: [each misSignal; misResume; misValue; misNew; misInstall; misLeave; misName].
    survive value: [each misStore: each; misReport: each; misCount: 1 and: 2]].

'alive' displayNl.  "=> alive"
