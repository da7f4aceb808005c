Object subclass: Calendar [
    "Converts between dates and Julian day numbers, which count days without a break. The Gregorian
     rules hold for every year, and the year before 1 is 0.

     (Calendar julianDayOfYear: 2000 month: 1 day: 1) >>> 2451545"

    Calendar class >> julianDayBeforeYear: year [
        | past |
        past := year - 1.
        ^1721425 + (past * 365) + (past // 4) - (past // 100) + (past // 400)
    ]

    Calendar class >> julianDayOfYear: year month: indexOrName day: day [
        | month length |
        self checkYear: year.
        month := Month indexOfMonth: indexOrName.
        length := Month daysInMonth: month forYear: year.
        (day isInteger and: [day between: 1 and: length]) ifFalse: [
            ^DateError signal: ('There is no day {1} in {2} {3}'
                format: {day printString. Month nameOfMonth: month. year})].
        ^(self julianDayBeforeYear: year) + (self daysBeforeMonth: month inYear: year) + day
    ]

    Calendar class >> julianDayOfYear: year day: dayOfYear [
        self checkYear: year; check: dayOfYear named: 'day' upTo: (Year daysInYear: year) in: year.
        ^(self julianDayBeforeYear: year) + dayOfYear
    ]

    Calendar class >> julianDayOfYear: year week: isoWeek day: dayFromMonday [
        | first weeks |
        first := self checkYear: year; firstIsoMondayOf: year.
        weeks := (self firstIsoMondayOf: year + 1) - first // 7.
        self check: isoWeek named: 'week' upTo: weeks in: year.
        self check: dayFromMonday named: 'day' upTo: 7 in: 'a week'.
        ^first + (isoWeek - 1 * 7) + dayFromMonday - 1
    ]

    Calendar class >> firstIsoMondayOf: year [
        "A year's first week is the one with 4 January. Julian day 0 is a Monday."
        ^(self julianDayBeforeYear: year) + 4 // 7 * 7
    ]

    Calendar class >> daysBeforeMonth: month inYear: year [
        | days |
        days := #(0 31 59 90 120 151 181 212 243 273 304 334 365) at: month.
        ^(month > 2 and: [Year isLeapYear: year]) ifTrue: [days + 1] ifFalse: [days]
    ]

    Calendar class >> yearOfJulianDay: julianDay [
        "400 years have 146097 days. Going by that average gives the year, or the one before it."
        | year |
        year := julianDay - 1721426 * 400 // 146097 + 1.
        ^julianDay > (self julianDayBeforeYear: year + 1) ifTrue: [year + 1] ifFalse: [year]
    ]

    Calendar class >> julianDay: julianDay dayMonthYearDo: aBlock [
        "No month is longer than 31 days, so dividing by that gives the month, or the one before it."
        | year month day |
        year := self yearOfJulianDay: julianDay.
        day := julianDay - (self julianDayBeforeYear: year).
        month := day - 1 // 31 + 1.
        day > (self daysBeforeMonth: month + 1 inYear: year) ifTrue: [month := month + 1].
        ^aBlock value: day - (self daysBeforeMonth: month inYear: year) value: month value: year
    ]

    Calendar class >> indexOf: indexOrName among: names kind: kind [
        "A name may be in any case, and cut short as long as it fits only one."
        | index |
        index := indexOrName.
        (indexOrName isString and: [indexOrName notEmpty]) ifTrue: [
            | fitting |
            fitting := names select: [:each | each asLowercase beginsWith: indexOrName asLowercase].
            fitting size > 1 ifTrue: [
                ^DateError signal: indexOrName printString , ' could be ' , (' or ' join: fitting)].
            index := fitting isEmpty ifFalse: [names indexOf: fitting first]].
        (index isInteger and: [index between: 1 and: names size]) ifTrue: [^index].
        ^DateError signal: 'There is no ' , kind , ' ' , indexOrName printString
    ]

    Calendar class >> checkYear: year [
        year isInteger ifFalse: [DateError signal: 'There is no year ' , year printString]
    ]

    Calendar class >> check: index named: part upTo: last in: whole [
        (index isInteger and: [index between: 1 and: last]) ifTrue: [^self].
        DateError signal: ('There is no {1} {2} in {3}' format: {part. index printString. whole})
    ]
]
