Heap extend [
    stonOn: writer [
        sortBlock ifNotNil: [writer error: 'STON has no form for a sort block'].
        indexUpdateBlock ifNotNil: [writer error: 'STON has no form for a block'].
        super stonOn: writer
    ]

    fromSton: reader [
        self setContents: reader parseElements.
        reader whenWhole: [self reSort]
    ]
]
