heard := OrderedCollection new.
SystemAnnouncer uniqueInstance when: SystemAnnouncement do: [:each | heard add: each class name] for: self.
lamp := Object subclass: #Lamp instanceVariableNames: '' classVariableNames: '' package: 'Lamps'.
lamp compile: 'on ^1'; compile: 'on ^2' classified: #switching; removeSelector: #on.
SystemAnnouncer uniqueInstance suspendAllWhile: [lamp compile: 'off ^0'].
lamp removeFromSystem.
heard asArray printNl.  "=> #(#ClassAdded #MethodAdded #MethodModified #MethodRemoved #ClassRemoved)"

Smalltalk at: #Cups put: 1.
binding := Smalltalk globals associationAt: #Cups.
binding value: binding value + 1.
{Cups. Smalltalk bindingOf: #Absent} printNl.  "=> #(2 nil)"

TestCase subclass: PlaceTest [
    testMethod [ self assert: CurrentExecutionEnvironment value testCase == self ]
    testForked [ self assert: [CurrentExecutionEnvironment value] promise wait == self executionEnvironment ]
]
{PlaceTest suite run passedCount. CurrentExecutionEnvironment value isTest} printNl.  "=> #(2 false)"

sleeper := [[Process receive] on: ZeroDivide do: [#interrupted printNl]] forkAt: 50.
sleeper suspendedContext: ([1 / 0] asContext privSender: sleeper suspendedContext; yourself); join.  "=> #interrupted"
([Warning signal. #missed] on: Notification do: [#caught]) printNl.  "=> #caught"
{#[177] decodeWith: 'ISO-8859-2'. 'я' encodeWith: 'koi8-r'. '+0:00:00:02' asDuration asSeconds} printNl.  "=> #('ą' #[209] 2)"
([#[165] decodeWith: 'iso-8859-3'] on: ZnCharacterEncodingError do: [#unused]) printNl.  "=> #unused"

Object subclass: Tidy [ Tidy class >> shutDown: isQuitting [ isQuitting printNl ] ]
SessionManager default registerUserClassNamed: #Tidy.
"=> true"
