"Counted and conditional loops over an array: the sieve of Eratosthenes."

Object subclass: Sieve [
    countPrimesUpTo: limit in: isPrime [
        | count multiple |
        count := 0.
        1 to: limit do: [:n | isPrime at: n put: true].
        2 to: limit do: [:n |
            (isPrime at: n) ifTrue: [
                count := count + 1.
                multiple := n + n.
                [multiple <= limit] whileTrue: [
                    isPrime at: multiple put: false.
                    multiple := multiple + n]]].
        ^count
    ]
]

flags := Array new: 100000.
100 timesRepeat: [
    (Sieve new countPrimesUpTo: 100000 in: flags) = 9592 ifFalse: [Error signal: 'wrong result']].
