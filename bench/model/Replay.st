Object subclass: Replay [
    "Sends a service the same few days of load under some controller, on the virtual clock. A day is
     24 periods of a second, with a steep morning and an evening peak, and no two days are alike.
     A period is missed if its p95, as the callers see it, is over the objective."
    | days service random times workerSeconds misses busyTime |

    Replay class >> days: count seed: seed [ ^self new setDays: count seed: seed ]

    setDays: count seed: seed [
        days := count.
        random := Random seed: seed.
        workerSeconds := misses := busyTime := 0.
        service := (Service named: #worker workers: 4)
            on: #job do: [:nanoseconds |
                (Delay forNanoseconds: nanoseconds) wait.
                busyTime := busyTime + nanoseconds];
            workersBetween: 1 and: 64;
            objectiveP95: self objective milliSeconds
    ]

    objective [ ^80 ]
    misses [ ^misses ]
    workerSeconds [ ^workerSeconds ]
    periods [ ^days * 24 ]
    service [ ^service ]

    underModel [
        service start; adaptEvery: 1 second.
        self runThen: []
    ]

    underThreshold: target [
        "The rule of Kubernetes: enough workers to bring their utilisation to the target. Like the
         other, it grows at once, and shrinks only to the most that it wanted in three periods."
        | wanted |
        wanted := OrderedCollection new.
        service start.
        self runThen: [
            wanted addLast: ((busyTime / 1e9 / target) ceiling max: 1).
            wanted size > 3 ifTrue: [wanted removeFirst].
            service workers: (wanted max min: 64).
            busyTime := 0]
    ]

    "Private"

    shape [ ^#(2 2 2 2 2 3 6 12 14 13 12 12 15 13 11 10 10 12 18 20 16 9 5 3) ]

    runThen: control [
        | start calls |
        start := Time nanosecondClock.
        calls := OrderedCollection new.
        times := (1 to: self periods) collect: [:each | OrderedCollection new].
        1 to: self periods do: [:period |
            self sendPeriod: period from: start + (period - 1 * 1000000000) keeping: calls.
            workerSeconds := workerSeconds + service workers.
            self sleepUntil: start + (period * 1000000000).
            control value].
        calls do: [:each | each join].
        service stop.
        misses := times count: [:each |
            each notEmpty and: [(each sorted at: (each size * 0.95) ceiling) > self objective]]
    ]

    sendPeriod: period from: start keeping: calls [
        "A job waits for 20 to 60 ms. One that is refused counts as never answered."
        | gap due |
        gap := 1e9 / (20 * (self shape atWrap: period) * (0.9 + (0.2 * random next))).
        due := start.
        [(due := due - (gap * (1 - random next) ln) rounded) < (start + 1000000000)] whileTrue: [
            | sent length |
            sent := due.
            length := 20000000 + (random nextInteger: 40000000).
            self sleepUntil: due.
            calls add: [(times at: period) add: ([
                service call: #job with: length.
                Time nanosecondClock - sent / 1e6] on: ServiceOverloaded do: [Float infinity])] fork]
    ]

    sleepUntil: time [ (Delay forNanoseconds: time - Time nanosecondClock) wait ]
]
