Object subclass: Message [
    "A selector with its arguments, as doesNotUnderstand: gets them. The VM fills in the instance
     variables by position.

     ((Message selector: #+ argument: 4) sendTo: 3) >>> 7"
    | selector arguments lookupClass |

    Message class >> selector: aSymbol [ ^self selector: aSymbol arguments: #() ]

    Message class >> selector: aSymbol argument: anObject [
        ^self selector: aSymbol arguments: {anObject}
    ]

    Message class >> selector: aSymbol arguments: anArray [
        ^self new setSelector: aSymbol arguments: anArray
    ]

    "Accessing"

    selector [ ^selector ]

    setSelector: aSymbol [ selector := aSymbol ]

    setSelector: aSymbol arguments: anArray [
        selector := aSymbol.
        arguments := anArray
    ]

    arguments [ ^arguments ]

    argument [ ^arguments at: 1 ]

    argument: anObject [ arguments at: 1 put: anObject ]

    numArgs [ ^arguments size ]

    hasArguments [ ^arguments notEmpty ]

    lookupClass [
        "Answer the class where the failed lookup began."
        ^lookupClass
    ]

    lookupClass: aClass [ lookupClass := aClass ]

    sends: aSymbol [ ^selector == aSymbol ]

    "Sending"

    sendTo: receiver [ ^receiver perform: selector withArguments: arguments ]

    sentTo: receiver [
        "As sendTo:, but the lookup begins where it began before."
        lookupClass ifNil: [^self sendTo: receiver].
        ^receiver perform: selector withArguments: arguments inSuperclass: lookupClass
    ]

    asSendTo: receiver [ ^MessageSend receiver: receiver selector: selector arguments: arguments ]

    "Printing"

    printOn: aStream [
        "(Message selector: #at:put: arguments: #(1 $a)) printString >>> 'at: 1 put: $a'"
        selector ifNil: [^super printOn: aStream].
        arguments isEmpty ifTrue: [^aStream nextPutAll: selector].
        selector keywords withIndexDo: [:keyword :index |
            index > 1 ifTrue: [aStream space].
            aStream nextPutAll: keyword; space; print: (arguments at: index ifAbsent: [nil])]
    ]
]
