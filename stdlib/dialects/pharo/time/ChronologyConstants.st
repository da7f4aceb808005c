SharedPool subclass: ChronologyConstants [
    "Pharo's pool of the units of time, which classes for dates and times see without naming it."

    ChronologyConstants class >> at: name ifAbsent: aBlock [
        name == #DayNames ifTrue: [^(1 to: 7) collect: [:each | Date nameOfDay: each]].
        name == #MonthNames ifTrue: [^(1 to: 12) collect: [:each | Date nameOfMonth: each]].
        ^(#(DaysInMonth #(31 28 31 30 31 30 31 31 30 31 30 31) HoursInDay 24 MinutesInHour 60 MicrosecondsInDay 86400000000
            NanosInMillisecond 1000000 NanosInSecond 1000000000 SecondsInDay 86400 SecondsInHour 3600 SecondsInMinute 60
            SqueakEpoch 2415386) pairsCollect: [:key :value | key -> value]) asDictionary at: name ifAbsent: aBlock
    ]
]
