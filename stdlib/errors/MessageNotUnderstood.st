Error subclass: MessageNotUnderstood [
    "An object was sent a message for which it has no method. Resuming gives the send its value.

     ([3 foo] on: MessageNotUnderstood do: [:it | it resume: it message selector]) >>> #foo"
    | message receiver |

    "Accessing"

    message [ ^message ]

    message: aMessage [ message := aMessage ]

    receiver [ ^receiver ]

    receiver: anObject [ receiver := anObject ]

    isResumable [ ^true ]

    "Describing"

    messageText [
        (messageText notNil or: [message isNil]) ifTrue: [^super messageText].
        ^self receiverDescription , ' does not understand ' , message selector printString
    ]

    description [
        ^self suggestion
            ifNil: [super description]
            ifNotNil: [:other | super description , '. Did you mean ' , other printString , '?']
    ]

    suggestion [
        "Answer the selector that the receiver understands and that was most likely meant, or nil."
        message ifNil: [^nil].
        ^(SpellingCorrector for: message selector)
            nearestOf: (self receiverClass allSelectors copyWithout: message selector)
    ]

    "Private"

    receiverClass [
        "An instance of a root class of the program's own may not even understand #class."
        ^(message lookupClass isNil or: [message lookupClass canUnderstand: #class])
            ifTrue: [receiver class]
            ifFalse: [message lookupClass]
    ]

    receiverDescription [
        "A proxy would answer any question with another of these errors, so it is asked none."
        | kind text |
        kind := self receiverClass nameWithArticle.
        (self receiverClass includesBehavior: Object) ifFalse: [^kind].
        text := receiver briefDescription.
        (receiver isNil or: [receiver isBehavior or: [text beginsWith: kind]]) ifTrue: [^text].
        ^text , ' (' , kind , ')'
    ]
]
