Object subclass: Datagram [
    "What a UdpSocket has received, and from whom."
    | bytes peerAddress peerPort |

    bytes [ ^bytes ]
    text [ ^bytes utf8Decoded ]
    peerAddress [ ^peerAddress ]
    peerPort [ ^peerPort ]

    "Private"

    setBytes: aByteArray address: aString port: anInteger [
        bytes := aByteArray.
        peerAddress := aString.
        peerPort := anInteger
    ]
]
