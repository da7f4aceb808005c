Process extend [
    psValueAt: aVariable [ ^self localAt: aVariable ifAbsent: [nil] ]
    psValueAt: aVariable put: anObject [ ^self localAt: aVariable put: anObject ]

    suspendingList [
        "Pharo's is in a list while it waits or is ready. The others in that are not known here."
        ^(#(waiting ready) includes: self state) ifTrue: [{self}]
    ]
]
