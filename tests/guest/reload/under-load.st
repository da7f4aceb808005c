"Busy processes lose nothing while their class keeps changing shape."

Smalltalk load: 'fixtures/Workshop.st'.
Workshop during: [:shop |
    | source isDone tallies done |
    source := [:variables | 'Object subclass: Tally [
        | ' , variables , ' |
        initialize [ up := down := 0 ]
        step [ up := up + 1. #(1) do: [:each | down := down - each] ]
        countWhile: aBlock [
            | steps |
            steps := 0.
            [self step. steps := steps + 1. aBlock value] whileTrue.
            ^up = steps and: [down = steps negated]
        ]
    ]'].
    shop run: (source value: 'up down').
    isDone := false.
    done := SharedQueue new.
    tallies := (1 to: 4) collect: [:each | Tally new].
    tallies do: [:each | [done nextPut: (each countWhile: [isDone not])] spawnAt: 30].
    4 timesRepeat: [
        #('down up' 'a up b down' 'down a up') do: [:variables |
            (Delay forMilliseconds: 1) wait.
            shop run: (source value: variables).
            [shop run: (source value: 'z') , ' Absent extend [ ]'] failure.
            [shop run: (source value: 'z') , ' Tally extend [ X := nil foo ]'] failure]].
    isDone := true.
    (tallies collect: [:each | done next]) printNl  "=> #(true true true true)"
]
