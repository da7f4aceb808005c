Error subclass: SelectorException [
    "An error about one method, which could not or should not have been run. A subclass says what is
     wrong with it in complaint."
    | selector receiverClass |

    SelectorException class >> signalFor: aSelector [
        <hidden>
        ^self signalFor: aSelector in: nil
    ]

    SelectorException class >> signalFor: aSelector in: aClass [
        <hidden>
        ^self new selector: aSelector; receiverClass: aClass; signal
    ]

    SelectorException class >> signalForCallerIn: anObject [
        "Signal about the method of anObject that sent subclassResponsibility, or one of its kin.
         Hidden methods have no context, so that method is the one that thisContext shows."
        <hidden>
        ^self signalFor: thisContext selector in: anObject class
    ]

    "Accessing"

    selector [ ^selector ]

    selector: aSymbol [ selector := aSymbol ]

    receiverClass [ ^receiverClass ]

    receiverClass: aClass [ receiverClass := aClass ]

    "Describing"

    messageText [
        (messageText notNil or: [selector isNil]) ifTrue: [^super messageText].
        ^self methodName , ' ' , self complaint
    ]

    methodName [
        receiverClass ifNil: [^selector printString].
        ^receiverClass name asString , '>>' , selector
    ]

    complaint [ ^'failed' ]
]
