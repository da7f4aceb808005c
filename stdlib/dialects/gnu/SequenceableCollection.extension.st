SequenceableCollection extend [
    startsWith: aCollection [ ^self beginsWith: aCollection ]
]
