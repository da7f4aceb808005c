DateAndTime extend [
    DateAndTime class >> fromDosTimestamp: bits [
        ^self
            year: bits >> 25 + 1980 month: (bits >> 21 bitAnd: 15) day: (bits >> 16 bitAnd: 31)
            hour: (bits >> 11 bitAnd: 31) minute: (bits >> 5 bitAnd: 63) second: (bits bitAnd: 31) * 2
    ]

    asDosTimestamp [
        ^self year - 1980 << 25 + (self monthIndex << 21) + (self dayOfMonth << 16) + (self hour << 11) + (self minute << 5) + (self second // 2)
    ]

    ticks: ticks offset: aDuration [
        | moment |
        moment := (DateAndTime julianDayNumber: ticks first offset: aDuration) + (Duration seconds: ticks second nanoSeconds: ticks third).
        self copyFrom: moment
    ]
]
