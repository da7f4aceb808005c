ProcessCall extend [
    "Private"

    forPeer: anIsolatePeer [
        "Answer a call that can be copied, and whose reply finds its way back."
        answer class == RemoteAnswer ifTrue: [^self].
        ^self shallowCopy setAnswer: (anIsolatePeer answerForCall: answer)
    ]

    setAnswer: aRemoteAnswer [ answer := aRemoteAnswer ]
]
