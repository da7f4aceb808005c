ArrayedCollection extend [
    ArrayedCollection class >> fromSton: reader [ ^self withAll: reader parseElements ]

    "Private"

    stonTwin [ ^self class withAll: self ]
]
