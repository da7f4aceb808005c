"A class has at most 255 instance variables, and 1,000 superclasses."
"no stress: it makes 1,000 classes"

withVariables := [:count |
    [(Object subclass: #Wide
        instanceVariableNames: (' ' join: ((1 to: count) collect: [:each | 'v' , each printString]))
        classVariableNames: '' package: 'Limits') instSize] on: CodeError do: [:error | error messageText]].
(withVariables value: 255) printNl.  "=> 255"
(withVariables value: 256) displayNl.
"=> cannot define Wide: an object may have at most 255 instance variables"

deepest := Object.
[[deepest := deepest newAnonymousSubclass] repeat] on: CodeError do: [:error | error return].
deepest allSuperclasses size printNl.  "=> 1000"
