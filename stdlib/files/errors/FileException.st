Error subclass: FileException [
    "Something could not be done to a file. The text names the action, the path and the reason.

     ([(FileSystem memory / 'a') contents] on: FileException do: [:e | e fileName]) >>> '/a'"
    | reference reason |

    FileException class >> signalOn: aReference doing: action reason: aString [
        ^(self new setReference: aReference reason: aString)
            signal: 'Cannot ', action, ' ', aReference fullName printString, ': ', aString
    ]

    FileException class >> signalOn: aReference doing: action [
        ^self signalOn: aReference doing: action reason: self usualReason
    ]

    FileException class >> signalWith: aReference [
        ^self signalOn: aReference asFileReference doing: 'use'
    ]

    FileException class >> signalOnFile: aReference [ ^self signalWith: aReference ]
    FileException class >> usualReason [ ^'The operation failed' ]

    setReference: aReference reason: aString [
        reference := aReference.
        reason := aString
    ]

    reference [ ^reference ]
    fileName [ ^reference ifNotNil: [reference fullName] ]
    reason [ ^reason ]
]
