Timespan subclass: CalendarSpan [
    "Whole days of the calendar, from one midnight to another: what dates, weeks, months and years
     have in common. Its duration counts days, even where the clocks change and one has 23 hours.

     '2024-04-01' asDate - '2024-03-01' asDate >>> 31 days"

    + aDuration [
        "A Date moved by whole days is a Date, and likewise for the others."
        | step first moved |
        step := aDuration asDuration.
        step isWholeDays ifFalse: [^Timespan starting: start + step duration: duration].
        first := start midnightInDays: step days.
        moved := self class starting: first.
        (moved julianDayNumber = first julianDayNumber and: [moved duration = duration])
            ifTrue: [^moved].
        ^Timespan starting: first ending: (first midnightInDays: duration days)
    ]

    - operand [
        (operand isKindOf: CalendarSpan) ifFalse: [^super - operand].
        ^(self julianDayNumber - operand julianDayNumber) days
    ]

    next [ ^self class starting: self limit ]
    previous [ ^self class starting: (start midnightInDays: -1) ]

    "Private"

    limit [ ^start midnightInDays: duration days ]
]
