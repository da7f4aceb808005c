GlobalCell extend [
    initializeFrom: aBlock [
        <hidden>
        self store: aBlock value
    ]

    store: aValue [
        <primitive: 'cellStore'>
        ^self primitiveFailed
    ]
]
