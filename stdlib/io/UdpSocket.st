Endpoint subclass: UdpSocket [
    "Sends and receives Datagrams. It is on loopback unless it is given a host, and port 0 picks a free one.

     ((UdpSocket onPort: 0) closeAfter: [:it | (it send: 'hi' to: it address port: it port; receive) text]) >>> 'hi'"
    | address port |

    UdpSocket class >> onPort: port [ ^self onPort: port host: '127.0.0.1' ]

    UdpSocket class >> onPort: port host: host [
        "To reach other machines, use '0.0.0.0' or '::'."
        | addresses address result |
        NetworkHost checkPort: port.
        addresses := NetworkHost addressesOf: host.
        address := addresses detect: [:each | (each includes: $:) not] ifNone: [addresses first].
        result := self opening: [self primBind: address port: port].
        result isInteger ifTrue: [^NetworkHost fail: result doing: 'listen on' address: address port: port].
        ^self onHandle: result
    ]

    address [ ^address ]
    port [ ^port ]

    send: textOrBytes to: host port: itsPort [
        "A datagram holds 65,507 bytes at most."
        | addresses target result |
        NetworkHost checkPort: itsPort.
        addresses := NetworkHost addressesOf: host.
        target := addresses detect: [:each | (each includes: $:) = (address includes: $:)] ifNone: [addresses first].
        result := self primSend: handle bytes: (Module bytesOf: textOrBytes) to: target port: itsPort.
        result isInteger ifTrue: [NetworkHost fail: result doing: 'send to' address: target port: itsPort]
    ]

    receive [ ^self receiveWithin: nil ]

    receiveWithin: aDuration [
        "Answer nil if none has come in time, or once the receiver is closed."
        | deadline result |
        deadline := Endpoint deadlineAfter: aDuration.
        result := self primReceive: handle until: deadline.
        result == false ifTrue: [result := self primReceive: handle until: deadline].
        (result == false or: [result isInteger and: [self isOpen not]]) ifTrue: [^nil].
        result isInteger ifTrue: [^NetworkHost fail: result doing: 'receive on' address: address port: port].
        ^Datagram basicNew setBytes: result first address: result second port: result third
    ]

    "Private"

    setHandle: aNativeHandle [
        | end |
        super setHandle: aNativeHandle.
        end := NetworkHost localEndOf: handle.
        address := end first.
        port := end second
    ]

    UdpSocket class >> primBind: address port: port [ <primitive: 'datagramBind'> ^self primitiveFailed ]
    primSend: aHandle bytes: bytes to: target port: itsPort [ <primitive: 'datagramSend'> ^self primitiveFailed ]
    primReceive: aHandle until: deadline [ <primitive: 'datagramReceive'> ^self refuseDeadline: deadline ]
]
