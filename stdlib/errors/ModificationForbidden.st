Error subclass: ModificationForbidden [
    "Code tried to change a read-only object, such as a literal. A handler may make the object
     writable and send retryModification, or resume to go on without the change.

     ([#(1 2) at: 1 put: 0] on: ModificationForbidden do: [:error | error object]) >>> #(1 2)"
    | object fieldIndex newValue retrySelector |

    ModificationForbidden class >> for: anObject at: index with: value retrySelector: aSymbol [
        ^self new
            object: anObject;
            fieldIndex: index;
            newValue: value;
            retrySelector: aSymbol;
            yourself
    ]

    "Accessing"

    object [ ^object ]

    object: anObject [ object := anObject ]

    fieldIndex [ ^fieldIndex ]

    fieldIndex: index [ fieldIndex := index ]

    newValue [ ^newValue ]

    newValue: anObject [ newValue := anObject ]

    retrySelector [ ^retrySelector ]

    retrySelector: aSymbol [ retrySelector := aSymbol ]

    "Handling"

    isResumable [ ^true ]

    retryModification [
        self retryModificationNoResume.
        self resume: newValue
    ]

    retryModificationNoResume [ object perform: retrySelector with: fieldIndex with: newValue ]

    "Describing"

    messageText [
        (messageText notNil or: [object isNil]) ifTrue: [^super messageText].
        ^object briefDescription , ' is read-only'
            , (object clone == object ifTrue: [''] ifFalse: ['; change a copy of it'])
    ]
]
