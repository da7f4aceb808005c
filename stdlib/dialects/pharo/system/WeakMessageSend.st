Object subclass: WeakMessageSend [
    "A message whose receiver and arguments may be collected. It then does nothing.

     (WeakMessageSend receiver: 3 selector: #+ argument: 4) value >>> 7"
    | selector held nils |

    WeakMessageSend class >> receiver: anObject selector: aSymbol [ ^self receiver: anObject selector: aSymbol arguments: #() ]
    WeakMessageSend class >> receiver: anObject selector: aSymbol argument: one [ ^self receiver: anObject selector: aSymbol arguments: {one} ]
    WeakMessageSend class >> receiver: anObject selector: aSymbol arguments: all [ ^self new setSelector: aSymbol parts: {anObject} , all asArray ]

    receiver [ ^held first ]
    selector [ ^selector ]
    arguments [ ^held asArray allButFirst ]
    numArgs [ ^selector numArgs ]
    isValid [ ^self asMessageSend notNil ]

    asMessageSend [
        | parts |
        parts := held asArray.
        ^(parts occurrencesOf: nil) = nils ifTrue: [MessageSend receiver: parts first selector: selector arguments: parts allButFirst]
    ]

    value [ ^self asMessageSend ifNotNil: [:send | send value] ]
    value: one [ ^self valueWithArguments: {one} ]
    cull: one [ ^self asMessageSend ifNotNil: [:send | send cull: one] ]
    cull: one cull: two [ ^self asMessageSend ifNotNil: [:send | send cull: one cull: two] ]
    valueWithArguments: all [ ^self asMessageSend ifNotNil: [:send | send valueWithArguments: (all ifEmpty: [send arguments])] ]

    setSelector: aSymbol parts: parts [
        selector := aSymbol.
        held := WeakArray withAll: parts.
        nils := parts occurrencesOf: nil
    ]
]
