Object subclass: OSError [
    "A refusal by the operating system, which a primitive answers as a negated error number.

     (OSError for: -2) reason >>> 'No such file or directory'"
    | name reason |

    OSError class >> for: result [ ^self new setDescription: (self describe: result negated) ]

    OSError class >> check: result on: aReference doing: action [
        "Answer the result of a primitive, unless it is a refusal."
        (self isRefusal: result) ifFalse: [^result].
        ^(self for: result) signalOn: aReference doing: action
    ]

    OSError class >> is: result named: aString [
        ^(self isRefusal: result) and: [(self for: result) name = aString]
    ]

    OSError class >> isRefusal: result [ ^result isInteger and: [result < 0] ]

    OSError class >> describe: anInteger [
        <primitive: 'platformDescribeError'>
        ^self primitiveFailed
    ]

    setDescription: anArray [
        name := anArray first.
        reason := anArray second
    ]

    name [ ^name ]
    reason [ ^reason ]

    signalOn: aReference doing: action [
        ^(self exceptionClassFor: aReference doing: action)
            signalOn: aReference doing: action reason: reason
    ]

    "Private"

    exceptionClassFor: aReference doing: action [
        name = 'ENOENT' ifTrue: [^FileDoesNotExistException].
        name = 'ENOTDIR' ifTrue: [^DirectoryDoesNotExist].
        name = 'ENOTEMPTY' ifTrue: [^DirectoryIsNotEmpty].
        name = 'ENAMETOOLONG' ifTrue: [^IllegalName].
        name = 'EISDIR' ifTrue: [^FileException].
        name = 'EEXIST' ifTrue: [
            ^aReference isDirectory ifTrue: [DirectoryExists] ifFalse: [FileExists]].
        action = 'write' ifTrue: [^FileWriteError].
        action = 'delete' ifTrue: [^CannotDeleteFileException].
        ^FileException
    ]
]
