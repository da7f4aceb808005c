"A worker serves one caller after another, and passes nothing between them."
ProcessLocalVariable subclass: Tenant [ Tenant class >> isInheritable [ ^true ] ]

user := ProcessLocalVariable new.
Tenant value: #ours.
service := (Service named: #db workers: 1)
    on: #leave do: [user value: 'alice'. Tenant value: #theirs. Processor activeProcess send: #secret; priority: 20];
    on: #look do: [{user value. Tenant value. Processor activeProcess mailboxSize. Processor activePriority}];
    start.
(service call: #leave; call: #look) printNl.  "=> #(nil #ours 0 40)"
