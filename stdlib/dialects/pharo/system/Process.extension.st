Process extend [
    psValueAt: aVariable [ ^self localAt: aVariable ifAbsent: [nil] ]
    psValueAt: aVariable put: anObject [ ^self localAt: aVariable put: anObject ]
]
