OrderedCollection subclass: TraceLog [
    "The TraceEvents of one `DTrace trace:during:`, oldest first, and how many found no room.

     (DTrace trace: 'dtrace' during: [dtrace('a')]) droppedCount >>> 0"
    | droppedCount |

    TraceLog class >> takeAllOf: aSubscription [
        ^self new addAll: aSubscription takeAll; setDroppedCount: aSubscription droppedCount
    ]

    droppedCount [ ^droppedCount ifNil: [0] ]

    species [ ^OrderedCollection ]

    "Private"

    setDroppedCount: anInteger [ droppedCount := anInteger ]
]
