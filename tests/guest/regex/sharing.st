"Each process has its own last match, wherever the switches fall."
regex := '(\w+)=(\d+)' asRegex.
regex matches: 'main=0'.
workers := #('a' 'bb' 'ccc') collect: [:name |
    [| input |
    input := ((name, '=1 ') repeat: 10) readStream.
    (1 to: 10) allSatisfy: [:round |
        regex matches: name, '=', round printString.
        Processor yield.
        (regex subexpression: 2) = name and: [
            regex searchStream: input.
            Processor yield.
            regex position = input position and: [(regex subexpression: 2) = name]]]] promise].
(workers collect: #value) printNl.                      "=> #(true true true)"
(regex subexpression: 2) printNl.                       "=> 'main'"
[regex lastResult] promise value printNl.               "=> false"

"A copy goes its own way, and a Generator is part of its consumer."
twin := regex copy.
regex matches: 'later=1'.
(twin subexpression: 2) printNl.                        "=> 'main'"
found := Generator on: [:out | regex matchesIn: 'g=1' do: [:each | out yield: each]].
(regex subexpression: 2) printNl.                       "=> 'g'"
