Object subclass: MessageSend [
    "A message together with its receiver, which can be evaluated like a block.

     ((MessageSend receiver: 3 selector: #+) value: 4) >>> 7"
    | receiver selector arguments |

    MessageSend class >> receiver: anObject selector: aSymbol [
        ^self receiver: anObject selector: aSymbol arguments: #()
    ]

    MessageSend class >> receiver: anObject selector: aSymbol argument: argument [
        ^self receiver: anObject selector: aSymbol arguments: {argument}
    ]

    MessageSend class >> receiver: anObject selector: aSymbol arguments: anArray [
        ^self new receiver: anObject; selector: aSymbol; arguments: anArray; yourself
    ]

    "Accessing"

    receiver [ ^receiver ]

    receiver: anObject [ receiver := anObject ]

    selector [ ^selector ]

    selector: aSymbol [ selector := aSymbol ]

    arguments [ ^arguments ]

    arguments: anArray [ arguments := anArray ]

    numArgs [ ^arguments size ]

    message [ ^Message selector: selector arguments: arguments ]

    "Evaluating"

    value [ ^receiver perform: selector withEnoughArguments: arguments ]

    value: argument [ ^receiver perform: selector with: argument ]

    value: first value: second [ ^receiver perform: selector with: first with: second ]

    value: first value: second value: third [
        ^receiver perform: selector with: first with: second with: third
    ]

    valueWithArguments: anArray [
        "Send anArray if it suits the selector, and the receiver's own arguments if not."
        anArray size = selector numArgs ifFalse: [^self value].
        ^receiver perform: selector withArguments: anArray
    ]

    valueWithEnoughArguments: anArray [
        "Send the receiver's own arguments, and make up the rest from anArray."
        ^receiver perform: selector withEnoughArguments: arguments asArray , (anArray asArray allButFirst: (arguments size min: anArray size))
    ]

    cull: argument [ ^self valueWithEnoughArguments: {argument} ]

    cull: first cull: second [ ^self valueWithEnoughArguments: {first. second} ]

    cull: first cull: second cull: third [ ^self valueWithEnoughArguments: {first. second. third} ]

    "Comparing"

    = other [
        ^self species == other species and: [
            receiver == other receiver and: [
                selector == other selector and: [arguments = other arguments]]]
    ]

    hash [ ^receiver identityHash bitXor: selector hash ]

    isMessageSend [ ^true ]

    "Printing"

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: selector; nextPutAll: ' -> '; print: receiver; nextPut: $)
    ]
]
