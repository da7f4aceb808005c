Time extend [
    Time class >> hour: hour minute: minute second: second nano: count [ ^self hour: hour minute: minute second: second nanoSecond: count ]
    Time class >> dateAndTimeFromSeconds: count [ ^{Date fromSeconds: count. self fromSeconds: count \\ 86400} ]

    seconds: count [ self seconds: count nanoSeconds: 0 ]
    seconds: count nanoSeconds: nanoCount [ self copyFrom: (self class seconds: count nanoSeconds: nanoCount) ]
    ticks: ticks [ self seconds: ticks second nanoSeconds: ticks third ]
    asWeek [ ^self asDateAndTime asWeek ]
    asYear [ ^self asDateAndTime asYear ]
]
