CalendarSpan subclass: Week [
    "Seven days, beginning on Week startDay, which is Sunday until it is set.

     '2024-04-17' asDate asWeek dayOfMonth >>> 14"
    StartDay := nil.

    Week class >> starting: aMoment duration: ignored [
        ^self startingExactly: (aMoment asDate next previous: self startDay)
    ]

    Week class >> startingExactly: aDate [ ^super starting: aDate duration: 1 week ]
    Week class >> week: isoWeek [ ^self year: Year current week: isoWeek ]

    Week class >> year: year week: isoWeek [
        "An ISO 8601 week begins on Monday, and a year's first is the one with 4 January.

         (Week year: 2021 week: 1) asDate yyyymmdd >>> '2021-01-04'"
        ^self startingExactly: (Date year: year week: isoWeek day: 1)
    ]

    Week class >> startDay [ ^StartDay ifNil: [#Sunday] ]
    Week class >> startDay: dayName [ StartDay := self nameOfDay: dayName ]
    Week class >> dayNames [ ^#(Sunday Monday Tuesday Wednesday Thursday Friday Saturday) ]
    Week class >> nameOfDay: index [ ^self dayNames at: (self indexOfDay: index) ]

    Week class >> indexOfDay: dayName [
        ^Calendar indexOf: dayName among: self dayNames kind: 'day of the week'
    ]

    asWeek [ ^self ]
    next [ ^self class startingExactly: self limit ]
    previous [ ^self class startingExactly: (start midnightInDays: -7) ]

    index [
        "Which row I begin in, on a calendar of my month."
        ^self dayOfMonth - self dayOfWeek + 6 // 7 + 1
    ]

    printOn: aStream [ aStream nextPutAll: 'a Week starting: '; print: start ]
]
