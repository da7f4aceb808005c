CalendarSpan subclass: Year [
    "A calendar year.

     (Year year: 1900) daysInYear >>> 365"

    Year class >> starting: aMoment duration: ignored [
        | moment |
        moment := aMoment asDateAndTime.
        ^super
            starting: (moment midnightInDays: 1 - moment dayOfYear)
            duration: moment daysInYear days
    ]

    Year class >> year: year [ ^self starting: (DateAndTime year: year month: 1) ]
    Year class >> isLeapYear: year [ ^year \\ 4 = 0 and: [year \\ 100 ~= 0 or: [year \\ 400 = 0]] ]
    Year class >> leapYear: year [ ^(self isLeapYear: year) ifTrue: [1] ifFalse: [0] ]
    Year class >> daysInYear: year [ ^365 + (self leapYear: year) ]

    asYear [ ^self ]
    firstThursday [ ^((self asDate addDays: 7) previous: #Thursday) start ]
    printOn: aStream [ aStream nextPutAll: 'a Year ('; print: self year; nextPut: $) ]
]
