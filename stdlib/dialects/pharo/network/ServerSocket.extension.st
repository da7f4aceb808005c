ServerSocket extend [
    isValid [ ^self isOpen ]
    isConnected [ ^false ]
    localPort [ ^port ]
    destroy [ self close ]
    closeAndDestroy [ self close ]

    waitForAcceptFor: seconds [ ^self acceptWithin: seconds seconds ]
    waitForAcceptFor: seconds ifTimedOut: aBlock [ ^(self waitForAcceptFor: seconds) ifNil: [aBlock value] ]
]
