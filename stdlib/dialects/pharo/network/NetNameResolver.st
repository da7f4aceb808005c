Object subclass: NetNameResolver [
    "Pharo's way to look up hosts, over NetworkHost.

     (NetNameResolver stringFromAddress: #[10 0 0 1]) >>> '10.0.0.1'"

    NetNameResolver class >> initializeNetwork [ ]
    NetNameResolver class >> loopBackName [ ^'localhost' ]
    NetNameResolver class >> loopBackAddress [ ^SocketAddress loopBack4 ]
    NetNameResolver class >> localHostAddress [ ^self loopBackAddress ]
    NetNameResolver class >> localAddressString [ ^self localHostAddress asString ]
    NetNameResolver class >> localHostName [ ^'/proc/sys/kernel/hostname' asFileReference contents trimBoth ]

    NetNameResolver class >> stringFromAddress: bytes [ ^SocketAddress textOf: bytes ]
    NetNameResolver class >> addressFromString: text [ ^(NetworkHost isAddress: text) ifTrue: [SocketAddress fromString: text] ]
    NetNameResolver class >> nameForAddress: bytes timeout: seconds [ ^self stringFromAddress: bytes ]

    NetNameResolver class >> addressForName: name [ ^self addressForName: name timeout: 60 ]

    NetNameResolver class >> addressForName: name timeout: seconds [
        | all |
        all := NetworkHost addressesOf: name timeout: seconds seconds.
        ^SocketAddress fromString: (all detect: [:each | each includes: $.] ifNone: [all first])
    ]
]
