SortedCollection extend [
    stonOn: writer [
        sortBlock ifNotNil: [writer error: 'STON has no form for a sort block'].
        super stonOn: writer
    ]

    fromSton: reader [
        self setContents: reader parseElements.
        reader whenWhole: [self reSort]
    ]
]
