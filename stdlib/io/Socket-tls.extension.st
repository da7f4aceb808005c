Socket extend [
    Socket class >> connectSecurelyTo: host port: port [ ^self connectSecurelyTo: host port: port timeout: nil ]

    Socket class >> connectSecurelyTo: host port: port timeout: aDuration [
        "Answer a socket under TLS, whose other end has shown a trusted certificate for that host."
        | deadline |
        deadline := self deadlineAfter: aDuration.
        ^(self connectTo: host port: port timeout: aDuration) secureFor: host with: TlsContext default until: deadline
    ]

    secureFor: host [ self secureFor: host with: TlsContext default ]

    secureFor: host with: aTlsContext [
        "Go on as a client of TLS, as after STARTTLS. If that fails, the socket is closed."
        self secureFor: host with: aTlsContext until: (Endpoint deadlineAfter: 30 seconds)
    ]

    acceptSecurelyWith: aTlsContext [
        "The same for the server's end."
        self secureFor: '' with: aTlsContext until: (Endpoint deadlineAfter: 30 seconds)
    ]

    "Private"

    secureFor: host with: aTlsContext until: deadline [
        | needsRoom |
        [self beginTlsFor: host with: aTlsContext.
         [(needsRoom := self primShakeHands: handle) isNil] whileFalse: [
            ((self sent: (self primAwait: handle room: needsRoom until: deadline))
                or: [self sent: (self primAwait: handle room: needsRoom until: deadline)])
                    ifFalse: [self timeOutDoing: 'agree on TLS with']]]
            ifCurtailed: [self close]
    ]

    beginTlsFor: host with: aTlsContext [
        <atomic>
        | result |
        result := unread ifNil: [self primSecure: handle with: aTlsContext handle host: host].
        (result isNil or: [OSError is: result named: 'EBUSY']) ifTrue: [
            ^TlsError signal: 'TLS cannot begin on a socket that has it, or that has bytes under way'].
        result isInteger ifTrue: [^self fail: result doing: 'agree on TLS with'].
        handle := result
    ]

    primSecure: aHandle with: context host: host [ <primitive: 'tlsSecure'> ^self primitiveFailed ]
    primShakeHands: aHandle [ <primitive: 'tlsShakeHands'> ^self primitiveFailed ]
    primAwait: aHandle room: aBoolean until: deadline [ <primitive: 'tlsAwaitPeer'> ^self refuseDeadline: deadline ]
]
