SortedCollection extend [
    stonOn: writer [
        sortBlock ifNotNil: [writer error: 'STON has no form for a sort block'].
        super stonOn: writer
    ]
]
