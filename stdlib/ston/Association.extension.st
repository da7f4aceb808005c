Association extend [
    stonOn: writer [
        self class == Association ifFalse: [^super stonOn: writer].
        writer writeAssociation: self
    ]
]
