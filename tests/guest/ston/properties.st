"no stress: it builds thousands of values"
Object subclass: Settings [
    | port owner |
    initialize [ port := 80 ]
    port: one owner: other [ port := one. owner := other ]
    parts [ ^{port. owner} ]
    = other [ ^self class == other class and: [self parts = other parts] ]
    hash [ ^self parts hash ]
]

Object subclass: Sampler [
    | random |
    initialize [ random := Random seed: 7 ]
    below: limit [ ^(random nextInteger: limit) - 1 ]
    several: aBlock [ ^(1 to: (self below: 4)) collect: [:each | aBlock value] ]
    character [ ^Character value: (self below: (#(40 128 16rD000) atRandom: random)) ]
    string [ ^String withAll: (self several: [self character]) ]
    symbol [ ^self string asSymbol ]
    integer [ ^(7 raisedTo: (self below: 30)) - (self below: 100) ]
    float [ ^random next - 0.5 timesTwoPower: (self below: 2080) - 1060 ]
    fraction [ ^self integer / ((self below: 50) + 1) ]
    decimal [ ^self fraction asScaledDecimal: (self below: 5) ]
    constant [ ^#(nil true false #[1 2] '𝄞') atRandom: random ]
    duration [ ^Duration nanoSeconds: (self below: 1e15 asInteger) - 1e14 asInteger ]
    moment [ ^DateAndTime unixEpoch + (self duration * 1000) offset: ((self below: 99) - 49 * 15) minutes ]
    date [ ^self moment asDate ]
    time [ ^self moment asTime ]
    sorted [ ^(self several: [self integer]) as: ({SortedCollection. Heap} atRandom: random) ]

    value: depth [
        | inner |
        (depth = 0 or: [(self below: 4) = 0]) ifTrue: [
            ^self perform: (#(character string symbol integer float fraction decimal constant
                duration moment date time sorted) atRandom: random)].
        inner := [self value: depth - 1].
        ^({
            [inner value -> inner value].
            [Settings new port: ({nil. inner value} atRandom: random) owner: inner value].
            [(self several: inner)
                as: ({Array. OrderedCollection. Set. Bag. LinkedList} atRandom: random)].
            [(self several: [inner value -> inner value]) asDictionary].
            [(self several: [inner value -> inner value]) asOrderedDictionary]
        } atRandom: random) value
    ]
]

sampler := Sampler new.
values := (1 to: 300) collect: [:each | sampler value: 3].
{STON writer. STON writer prettyPrint: true; asciiOnly: true; yourself} do: [:writer |
    (values reject: [:each | | back |
        back := STON fromString: (writer stringFor: each).
        back = each and: [back class == each class]]) printNl].
"=> #()"
"=> #()"
