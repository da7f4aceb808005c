Timespan subclass: Schedule [
    "The moments of a timespan that are reached from its start by a cycle of steps. If
     every step is whole days, they keep the time of day where the clocks change.

     ('2024-01-01' asDateAndTime to: '2024-01-02' by: 8 hours) dateAndTimes size >>> 3"
    | schedule |

    schedule [ ^schedule ]

    schedule: durations [
        (durations notEmpty and: [durations allSatisfy: [:each | each > Duration zero]])
            ifFalse: [^self error: 'A schedule needs steps that are longer than zero'].
        schedule := durations
    ]

    scheduleDo: aBlock [ self between: start and: self end do: aBlock ]

    between: first and: last do: aBlock [
        | isDaily passed end |
        isDaily := schedule allSatisfy: [:step | step isWholeDays].
        passed := Duration zero.
        end := self end min: last asDateAndTime.
        [schedule do: [:step |
            | each |
            each := isDaily ifTrue: [start addDays: passed days] ifFalse: [start + passed].
            each > end ifTrue: [^self].
            each >= first ifTrue: [aBlock value: each].
            passed := passed + step]] repeat
    ]

    dateAndTimes [ ^Array streamContents: [:all | self scheduleDo: [:each | all nextPut: each]] ]

    includes: aMoment [
        self between: aMoment and: aMoment do: [:each | ^true].
        ^false
    ]
]
