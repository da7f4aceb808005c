Object subclass: Context [
    "A read-only picture of one call, taken when thisContext was evaluated. Its senders go back 200
     calls at most.

     thisContext isBlockContext class superclass >>> Boolean"
    | calls index |

    Context class >> on: calls at: index [
        "Each call is an Array from the VM. Answer nil past the last."
        ^index <= calls size ifTrue: [self basicNew setCalls: calls index: index]
    ]

    setCalls: anArray index: anInteger [
        calls := anArray.
        index := anInteger
    ]

    sender [ ^Context on: calls at: index + 1 ]

    receiver [ ^self field: 1 ]

    selector [ ^(self field: 2) ifEmpty: [#DoIt] ]

    methodSelector [ ^self selector ]

    methodClass [ ^(self field: 3) ifNil: [UndefinedObject] ]

    arguments [ ^self field: 4 ]

    fileName [ ^(self field: 5) asString ]

    lineNumber [ ^self field: 6 ]

    isBlockContext [ ^self field: 7 ]

    isLibrary [ ^self field: 8 ]

    isContext [ ^true ]

    method [ ^self methodClass compiledMethodAt: self selector ifAbsent: [nil] ]

    homeMethod [ ^self method ]

    home [
        "Answer the call of the method in which this block was written, or failing that, this one."
        ^(self findContextSuchThat: [:each |
            each isBlockContext not
                and: [each selector == self selector and: [each methodClass == self methodClass]]])
            ifNil: [self]
    ]

    findContextSuchThat: aBlock [ ^self stack detect: aBlock ifNone: [nil] ]

    stack [ ^(index to: calls size) collect: [:each | Context on: calls at: each] ]

    printOn: aStream [
        self isBlockContext ifTrue: [aStream nextPutAll: '[] in '].
        aStream print: self methodClass; nextPutAll: '>>'; nextPutAll: self selector
    ]

    field: position [ ^(calls at: index) at: position ]

    = other [
        "Each thisContext is a new picture, so two are of one call if the same calls lead to them."
        ^self class == other class and: [self stack size = other stack size and: [
            self receiver == other receiver and: [self selector == other selector and: [self isBlockContext = other isBlockContext]]]]
    ]

    hash [ ^self selector hash ]
]
