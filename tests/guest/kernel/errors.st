Object subclass: Shape [
    area [ ^self subclassResponsibility ]
    grow [ ^self shouldNotImplement ]
    old [ self deprecated: 'Use area'. ^1 ]
    typo [ ^OrderedColection new ]
]
Shape subclass: Blob [ printOn: aStream [ nil foo ] ]
ProtoObject subclass: Ghost [ ]
nil subclass: Bare [ ]
ProtoObject subclass: Echo [ doesNotUnderstand: aMessage [ ^aMessage ] ]

try := [:block | (block on: Error do: [:error | error messageText]) displayNl].
hint := [:block | (block on: Error do: [:error | error suggestion]) printNl].

try value: [3 foo].  "=> 3 (a SmallInteger) does not understand #foo"
try value: [nil foo: 1].  "=> nil does not understand #foo:"
try value: [Shape foo].  "=> Shape does not understand #foo"
try value: [Blob new foo].  "=> a Blob does not understand #foo"
try value: [Ghost new foo].  "=> a Ghost does not understand #foo"
try value: [Bare basicNew foo].  "=> a Bare does not understand #foo"
(Echo new at: 1 put: 'x') printNl.  "=> at: 1 put: 'x'"
([3 foo + 1] on: MessageNotUnderstood do: [:error | error resume: 4]) printNl.  "=> 5"

hint value: [Shape new aera].  "=> #area"
hint value: [Shape new printstring].  "=> #printString"
hint value: [Shape new quux].  "=> nil"
try value: [Shape new typo].  "=> OrderedColection is not defined"
hint value: [Shape new typo].  "=> #OrderedCollection"

try value: [Blob new area].  "=> Blob>>area is abstract: a subclass should have overridden it"
try value: [Shape new grow].  "=> Shape>>grow is not appropriate for this object"
try value: [nil ifTrue: [1]].  "=> A condition must be true or false, not nil"
try value: [3 assert: [1 > 2] description: ['no']].  "=> no"
try value: [[1 > 2] assert].  "=> Assertion failed"
try value: [3 perform: #+].  "=> Wrong number of arguments: #+ takes 1, but was given 0"
try value: [3 perform: 4].  "=> A selector must be a Symbol, not 4"
try value: [3 perform: #+ withArguments: 4].  "=> The arguments must be an Array, not 4"
try value: [Shape new instVarNamed: 'side'].  "=> Shape has no instance variable named side"
try value: [3 becomeForward: 4].  "=> Immediate values, symbols and classes cannot become other objects"

Shape new old printNl.  "=> 1"
([Shape new old] on: Deprecation do: [:warning | warning messageText]) displayNl.  "=> Use area"

3 printStirng.
"exit: 1"
"stderr: does not understand #printStirng. Did you mean #printString?"
"no stress: a suggestion looks through every selector and global"
