ProcessCall extend [
    "Private"

    forPeer: anIsolatePeer [
        "Answer a call that can be copied, and whose reply finds its way back."
        answer class == RemoteAnswer ifTrue: [^self].
        ^self shallowCopy setAnswer: (anIsolatePeer answerForCall: answer)
    ]

    failWith: anError [
        "Unlike rejectWith:, this needs no report if the caller has gone."
        answer rejectWith: anError noting: nil
    ]

    setAnswer: aRemoteAnswer [ answer := aRemoteAnswer ]
]
