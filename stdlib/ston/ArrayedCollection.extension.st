ArrayedCollection extend [
    ArrayedCollection class >> fromSton: reader [ ^self withAll: reader parseElements ]
]
