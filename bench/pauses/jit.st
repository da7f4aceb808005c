"Compiling, and changing much compiled code at once."

Object subclass: Kiln [
    Kiln class >> define: count lines: lineCount [
        ^(1 to: count) collect: [:each |
            self compile: (String streamContents: [:out |
                out << 'fire'; print: each; << ': all | sum | sum := 0.'.
                lineCount timesRepeat: [
                    out << 'sum := sum + (all inject: 0 into: [:a :b | (a @ b) y max: a]).'].
                out << '^sum'])]
    ]

    Kiln class >> heat: selectors [
        selectors do: [:each | 1500 timesRepeat: [self new perform: each with: #(1 2)]]
    ]
]

Pauses row: 'Compiling the largest methods'
    prepare: [(Kiln define: 100 lines: 300) asArray]
    measure: [:selectors | Kiln heat: selectors].

Pauses row: 'Compiling methods that inline all they may'
    prepare: [(Kiln define: 300 lines: 40) asArray]
    measure: [:selectors | Kiln heat: selectors].

Pauses row: '5,000 compiled methods are profiled, and then discarded'
    prepare: [Kiln heat: (Kiln define: (Pauses scaled: 5000) lines: 2)]
    measure: [:ignored |
        MessageTally profile: [200 milliSeconds wait].
        MessageTally profile: [10 milliSeconds wait] mode: #calls.
        Smalltalk garbageCollect; garbageCollect]
