Date extend [
    stonOn: writer [
        "A day starts at different moments in different zones, so the offset is written too."
        | zone |
        zone := self offset isZero
            ifTrue: ['Z']
            ifFalse: [(self start printString copyAfter: $T) allButFirst: '00:00:00' size].
        writer writeObject: self listSingleton: self yyyymmdd , zone
    ]

    Date class >> fromSton: reader [
        | text day |
        text := reader parseText readStream.
        day := self readFrom: text.
        ^text atEnd ifTrue: [day] ifFalse: [
            day translateTo: (DateAndTime readTimezoneOffsetFrom: text)]
    ]
]
