CalendarSpan subclass: Month [
    "A month of a particular year.

     (Month year: 2024 month: #February) daysInMonth >>> 29"

    Month class >> starting: aMoment duration: ignored [
        | moment |
        moment := aMoment asDateAndTime.
        ^super
            starting: (moment midnightInDays: 1 - moment dayOfMonth)
            duration: moment daysInMonth days
    ]

    Month class >> year: year month: indexOrName [
        ^self starting: (DateAndTime year: year month: indexOrName)
    ]

    Month class >> month: indexOrName year: year [ ^self year: year month: indexOrName ]
    Month class >> month: indexOrName [ ^self year: Date today year month: indexOrName ]

    Month class >> readFrom: aStringOrStream [
        "(Month readFrom: 'July 1998' readStream) index >>> 7"
        ^(DateParser on: aStringOrStream) read: #nextMonth
    ]

    Month class >> monthNames [
        ^#(January February March April May June July August September October November December)
    ]

    Month class >> nameOfMonth: index [ ^self monthNames at: (self indexOfMonth: index) ]

    Month class >> indexOfMonth: indexOrName [
        ^Calendar indexOf: indexOrName among: self monthNames kind: 'month'
    ]

    Month class >> daysInMonth: indexOrName forYear: year [
        | index |
        index := self indexOfMonth: indexOrName.
        (index = 2 and: [Year isLeapYear: year]) ifTrue: [^29].
        ^#(31 28 31 30 31 30 31 31 30 31 30 31) at: index
    ]

    index [ ^self monthIndex ]
    name [ ^self monthName ]
    asMonth [ ^self ]
    printOn: aStream [ aStream << self name << ' ' << (self asDate yearInStyle: 1) ]
]
