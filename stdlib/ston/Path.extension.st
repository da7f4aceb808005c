Path extend [
    stonOn: writer [
        writer writeObject: self streamShortList: [:list | list addAll: self segments]
    ]

    Path class >> fromSton: reader [ ^self withAll: reader parseElements ]
]
