"Variables that have a value of their own in each process."

DynamicVariable subclass: Indent [ default [ ^0 ] ]
DynamicVariable subclass: Colour [ ]
ProcessLocalVariable subclass: Visits [ ]

Indent value printNl.  "=> 0"
(Indent value: 1 during: [{Indent value: 2 during: [Indent value]. Indent value. Colour value}])
    printNl.  "=> #(2 1 nil)"
[Indent value: 3 during: [1 / 0]] on: ZeroDivide do: [Indent value printNl].  "=> 3"
Indent value printNl.  "=> 0"
Indent value: 4 during: [[Indent value printNl] forkAndWait].  "=> 0"

Visits value: 1.
[Visits value printNl. Visits value: 2] forkAndWait.  "=> nil"
Visits value printNl.  "=> 1"
