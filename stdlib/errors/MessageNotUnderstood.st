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
            nearestOf: (receiver class allSelectors copyWithout: message selector)
    ]

    "Private"

    receiverDescription [
        "A proxy would answer any question with another of these errors, so it is asked none."
        | kind text |
        kind := receiver class nameWithArticle.
        (receiver class includesBehavior: Object) ifFalse: [^kind].
        text := receiver briefDescription.
        (receiver isNil or: [receiver isBehavior or: [text beginsWith: kind]]) ifTrue: [^text].
        ^text , ' (' , kind , ')'
    ]
]
