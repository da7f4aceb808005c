LimitedWriteStream subclass: FieldStream [
    "Prints as printString does, up to a limit. But an object of the program's that has no printOn:
     of its own also shows its instance variables.

     (FieldStream print: (1 to: 1000) asArray limit: 9) >>> '#(1 2 3 4...'"
    | depth |

    FieldStream class >> print: anObject limit: count [
        | stream |
        stream := self on: (String new: 32).
        stream setLimit: count limitBlock: [^stream contents , '...'].
        ^stream print: anObject; contents
    ]

    print: anObject [
        | class |
        class := DebugMirror classOf: anObject.
        (class includesBehavior: Object) ifFalse: [^self nextPutAll: (DebugMirror describe: anObject)].
        (self is: #printString inheritedBy: class) ifFalse: [^self nextPutAll: anObject printString].
        anObject printOn: self.
        ((DebugMirror isOfLibrary: anObject) not and: [self is: #printOn: inheritedBy: class])
            ifTrue: [self printFields: (DebugMirror fieldsOf: anObject)]
    ]

    "Private"

    is: selector inheritedBy: aClass [ ^(aClass lookupSelector: selector) methodClass == Object ]

    printFields: fields [
        (fields isEmpty or: [depth = 2]) ifTrue: [^self].
        depth := (depth ifNil: [0]) + 1.
        self nextPut: $(.
        fields do: [:each | self << each first << ': '; print: each last] separatedBy: [self << ', '].
        self nextPut: $).
        depth := depth - 1
    ]
]
