"Large classes and methods, and classes that have had no instances."
"no stress: it compiles a long method"

class := Object newAnonymousSubclass.
600 to: 1 by: -1 do: [:each | class compile: 'm' , each printString , ' ^1'].
{class selectors size. class selectors first: 3} printNl.  "=> #(600 #(#m1 #m10 #m100))"

"A worker thread compiles and reads a long source, so even a lower priority runs meanwhile."
source := 'long "First." ' , ('self yourself. ' repeat: 20000) , '^7'.
turns := 0.
counter := [[turns := turns + 1. Processor yield] repeat] forkAt: Processor activePriority - 1.
1 to: 20 do: [:try | turns = 0 ifTrue: [class compile: source classified: 'lengthy']].
counter terminate.
method := class >> #long.
{turns > 0. class new long. method protocol. method sourceCode = source. method comment. method messages} printNl.
"=> #(true 7 #lengthy true 'First.' #(#yourself))"
([class compile: source , ' +'] on: CodeError do: [:error | #refused]) printNl.  "=> #refused"

file := FileReference newTempFilePrefix: 'long' suffix: '.st'.
[file contents: 'Object subclass: Lengthy [ long [ ' , (source allButFirst: 5) , ' ] ]'.
 Smalltalk load: file fullName] ensure: [file delete].
(Smalltalk at: #Lengthy) new long printNl.  "=> 7"

"However the first instance was made, it is found and reshaped."
({[:each | each new]. [:each | each basicNew]. [:each | each new: 0]. [:each | each perform: #basicNew]}
    collect: [:make | | fresh before instance |
        fresh := Object newAnonymousSubclass.
        before := fresh addInstVarNamed: 'a'; allInstances.
        instance := (make value: fresh) instVarNamed: 'a' put: 1; yourself.
        fresh addInstVarNamed: 'b'.
        instance instVarNamed: 'b' put: 2.
        before isEmpty and: [fresh allInstances = {instance} and: [(instance instVarNamed: 'a') = 1]]])
    printNl.  "=> #(true true true true)"
