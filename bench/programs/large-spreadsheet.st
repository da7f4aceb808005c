"A spreadsheet: parses formulas, tracks which cells read which, refuses circular references, and
recalculates only what an edit changes."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]
    pick: choices [ ^choices at: (self roll: choices size) ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Error subclass: CircularReference [ ]

Object subclass: Address [
    | column row |
    Address class >> column: column row: row [ ^self new column: column row: row ]
    column: anInteger row: anotherInteger [ column := anInteger. row := anotherInteger ]
    column [ ^column ]
    row [ ^row ]
    = other [ ^self class = other class and: [column = other column and: [row = other row]] ]
    hash [ ^row * 26 + column ]

    through: corner [
        | addresses |
        addresses := OrderedCollection new.
        row to: corner row do: [:y |
            column to: corner column do: [:x | addresses add: (Address column: x row: y)]].
        ^addresses
    ]
]

Object subclass: CellValue [
    "What a cell shows. Arithmetic on anything but a number answers an error value."
    | contents |
    CellValue class >> of: anObject [ ^self new contents: anObject ]
    contents: anObject [ contents := anObject ]
    contents [ ^contents ]
    isError [ ^false ]
    isNumeric [ ^false ]
    sameAs: other [ ^self class = other class and: [contents = other contents] ]
    withNumber: aBlock [ ^ErrorValue of: '#VALUE' ]
    text [ ^contents ]
    digest [ ^self text size ]
]

CellValue subclass: BlankValue [
    withNumber: aBlock [ ^aBlock value: 0.0 ]
    text [ ^'' ]
]

CellValue subclass: NumberValue [
    isNumeric [ ^true ]
    withNumber: aBlock [ ^aBlock value: contents ]
    text [ ^contents floor printString ]
    digest [ ^(contents abs * 100) floor ]
]

NumberValue subclass: TruthValue [
    TruthValue class >> for: aBoolean [ ^self of: (aBoolean ifTrue: [1.0] ifFalse: [0.0]) ]
    text [ ^contents = 0 ifTrue: ['FALSE'] ifFalse: ['TRUE'] ]
]

CellValue subclass: TextValue [ ]

CellValue subclass: ErrorValue [
    isError [ ^true ]
    withNumber: aBlock [ ^self ]
]

Object subclass: Formula [
    valueIn: sheet [ ^self subclassResponsibility ]
    valuesIn: sheet [ ^{self valueIn: sheet} ]
    addressesDo: aBlock [ ]
]

Formula subclass: Constant [
    | value |
    value: aValue [ value := aValue ]
    valueIn: sheet [ ^value ]
]

Formula subclass: Reference [
    | address |
    address: anAddress [ address := anAddress ]
    valueIn: sheet [ ^sheet valueAt: address ]
    addressesDo: aBlock [ aBlock value: address ]
]

Reference subclass: Range [
    | corner |
    from: first to: last [ address := first. corner := last ]
    valueIn: sheet [ ^ErrorValue of: '#RANGE' ]
    valuesIn: sheet [ ^(address through: corner) collect: [:each | sheet valueAt: each] ]
    addressesDo: aBlock [ (address through: corner) do: aBlock ]
]

Formula subclass: Operation [
    | operands |
    Operation class >> on: formulas [ ^self new operands: formulas ]
    operands: formulas [ operands := formulas ]
    operand: index in: sheet [ ^(operands at: index) valueIn: sheet ]
    addressesDo: aBlock [ operands do: [:each | each addressesDo: aBlock] ]
]

Operation subclass: Arithmetic [
    valueIn: sheet [
        ^(self operand: 1 in: sheet) withNumber: [:left |
            (self operand: 2 in: sheet) withNumber: [:right | self combine: left with: right]]
    ]
]

Arithmetic subclass: Addition [ combine: a with: b [ ^NumberValue of: a + b ] ]
Arithmetic subclass: Subtraction [ combine: a with: b [ ^NumberValue of: a - b ] ]
Arithmetic subclass: Multiplication [ combine: a with: b [ ^NumberValue of: a * b ] ]
Arithmetic subclass: GreaterThan [ combine: a with: b [ ^TruthValue for: a > b ] ]

Arithmetic subclass: Division [
    combine: a with: b [ ^b = 0 ifTrue: [ErrorValue of: '#DIV/0'] ifFalse: [NumberValue of: a / b] ]
]

Operation subclass: Concatenation [
    valueIn: sheet [
        | values |
        values := operands collect: [:each | each valueIn: sheet].
        ^values
            detect: [:each | each isError]
            ifNone: [TextValue of: values first text, values second text]
    ]
]

Operation subclass: Conditional [
    valueIn: sheet [
        ^(self operand: 1 in: sheet) withNumber: [:test |
            self operand: (test = 0 ifTrue: [3] ifFalse: [2]) in: sheet]
    ]
]

Operation subclass: Fallback [
    valueIn: sheet [
        | value |
        value := self operand: 1 in: sheet.
        ^value isError ifTrue: [self operand: 2 in: sheet] ifFalse: [value]
    ]
]

Operation subclass: Lookup [
    "Finds a key in a range of two columns, and answers the value beside it."
    valueIn: sheet [
        | key found |
        key := self operand: 1 in: sheet.
        found := false.
        (operands second valuesIn: sheet) do: [:each |
            found ifTrue: [^each].
            found := each sameAs: key].
        ^ErrorValue of: '#N/A'
    ]
]

Operation subclass: Aggregate [
    "Summarises the numbers among its operands. It skips text and blanks, and passes errors on."
    valueIn: sheet [
        | numbers |
        numbers := OrderedCollection new.
        operands do: [:operand |
            (operand valuesIn: sheet) do: [:each |
                each isError ifTrue: [^each].
                each isNumeric ifTrue: [numbers add: each contents]]].
        ^NumberValue of: (numbers isEmpty ifTrue: [0.0] ifFalse: [self summarise: numbers])
    ]
]

Aggregate subclass: Total [ summarise: numbers [ ^numbers inject: 0.0 into: [:a :b | a + b] ] ]
Total subclass: Average [ summarise: numbers [ ^(super summarise: numbers) / numbers size ] ]
Aggregate subclass: Largest [ summarise: numbers [ ^numbers max ] ]
Aggregate subclass: Tally [ summarise: numbers [ ^numbers size asFloat ] ]

Object subclass: FormulaParser [
    "Levels holds the operators, from the loosest to the tightest."
    | input |
    Levels := {
        {$> -> GreaterThan} asDictionary.
        {$& -> Concatenation} asDictionary.
        {$+ -> Addition. $- -> Subtraction} asDictionary.
        {$* -> Multiplication. $/ -> Division} asDictionary}.
    Functions := {
        'IF' -> Conditional. 'IFERROR' -> Fallback. 'LOOKUP' -> Lookup. 'SUM' -> Total.
        'AVERAGE' -> Average. 'MAX' -> Largest. 'COUNT' -> Tally} asDictionary.

    FormulaParser class >> parse: aString [ ^(self new input: aString readStream) entry ]
    input: aStream [ input := aStream ]
    nextIs: aBlock [ ^input atEnd not and: [aBlock value: input peek] ]
    atDigit [ ^self nextIs: [:char | char isDigit] ]
    expect: char [ (input peekFor: char) ifFalse: [self error: 'expected ', char asString] ]
    expression [ ^self level: 1 ]
    number [ ^Constant new value: (NumberValue of: self integer asFloat) ]
    addressIn: name [ ^Address column: name first codePoint - $A codePoint + 1 row: self integer ]

    entry [
        input atEnd ifTrue: [^Constant new value: BlankValue new].
        (input peekFor: $=) ifTrue: [^self expression].
        self atDigit ifTrue: [^self number].
        ^Constant new value: (TextValue of: input upToEnd)
    ]

    level: level [
        | operators formula |
        level > Levels size ifTrue: [^self primary].
        operators := Levels at: level.
        formula := self level: level + 1.
        [self nextIs: [:char | operators includesKey: char]]
            whileTrue: [formula := (operators at: input next) on: {formula. self level: level + 1}].
        ^formula
    ]

    primary [
        | name |
        self atDigit ifTrue: [^self number].
        (input peekFor: $") ifTrue: [^Constant new value: (TextValue of: (input upTo: $"))].
        (input peekFor: $() ifTrue: [^self arguments first].
        name := self letters.
        (input peekFor: $() ifTrue: [^(Functions at: name) on: self arguments].
        ^self referenceFrom: (self addressIn: name)
    ]

    referenceFrom: address [
        (input peekFor: $:) ifFalse: [^Reference new address: address].
        ^Range new from: address to: (self addressIn: self letters)
    ]

    arguments [
        | formulas |
        formulas := OrderedCollection with: self expression.
        [input peekFor: $,] whileTrue: [formulas add: self expression].
        self expect: $).
        ^formulas asArray
    ]

    letters [
        ^String streamContents: [:out |
            [self nextIs: [:char | char isUppercase]] whileTrue: [out nextPut: input next]]
    ]

    integer [
        | result |
        result := 0.
        [self atDigit] whileTrue: [result := result * 10 + input next digitValue].
        ^result
    ]
]

Object subclass: Cell [
    | source formula value readers |
    initialize [ source := ''. formula := Formula new. value := BlankValue new. readers := Set new ]
    source: aString formula: aFormula [ source := aString. formula := aFormula ]
    source [ ^source ]
    formula [ ^formula ]
    value [ ^value ]
    readers [ ^readers ]

    recalculateIn: sheet [
        "Answers whether the value has changed."
        | old |
        old := value.
        value := formula valueIn: sheet.
        ^(value sameAs: old) not
    ]

    addTo: order visited: visited [
        (visited includes: self) ifTrue: [^self].
        visited add: self.
        readers do: [:each | each addTo: order visited: visited].
        order addFirst: self
    ]
]

Object subclass: Sheet [
    | cells history recalculations |
    initialize [ cells := Dictionary new. history := OrderedCollection new. recalculations := 0 ]
    cellAt: address [ ^cells at: address ifAbsentPut: [Cell new] ]
    valueAt: address [ ^(self cellAt: address) value ]
    digest [ ^cells inject: recalculations into: [:sum :cell | sum + cell value digest] ]

    at: address enter: source [
        | cell old |
        cell := self cellAt: address.
        old := cell source.
        self change: cell to: source.
        history addLast: cell -> old
    ]

    undo [
        | last |
        last := history removeLast.
        self change: last key to: last value
    ]

    inputsOf: formula [
        | inputs |
        inputs := Set new.
        formula addressesDo: [:each | inputs add: (self cellAt: each)].
        ^inputs
    ]

    change: cell to: source [
        | formula inputs affected |
        formula := FormulaParser parse: source.
        inputs := self inputsOf: formula.
        affected := OrderedCollection new.
        cell addTo: affected visited: Set new.
        (affected anySatisfy: [:each | inputs includes: each]) ifTrue: [CircularReference signal].
        (self inputsOf: cell formula) do: [:each | each readers remove: cell].
        inputs do: [:each | each readers add: cell].
        cell source: source formula: formula.
        self recalculate: affected
    ]

    recalculate: affected [
        "Each cell comes after all that it reads, and the first is the one that was edited."
        | stale |
        stale := Set with: affected first.
        affected do: [:cell |
            (stale includes: cell) ifTrue: [
                recalculations := recalculations + 1.
                (cell recalculateIn: self) ifTrue: [stale addAll: cell readers]]]
    ]
]

Object subclass: Clerk [
    "Keeps an order book in rows 1 to 60, with a price list in columns K and L and a summary in M.
    In a formula, @ stands for its own row and ^ for the row above."
    | dice sheet refusals |
    Rows := 60.
    Products := #('bolt' 'nut' 'washer' 'hinge' 'bracket' 'spring' 'rivet' 'clamp').
    Columns := #(
        '=IFERROR(LOOKUP(A@,K1:L8),0)' '=B@*C@' '=IF(B@>40,D@/10,IF(D@>900,25,0))'
        '=(D@-E@)*(100+M1)/100' '=IFERROR(F@,0)+G^' '=IFERROR(F@/B@,"none")' '=A@&" x "&B@').
    Summary := #(
        '20' '=IFERROR(SUM(F1:F60),G60)' '=AVERAGE(H1:H60)' '=MAX(B1:B60)-AVERAGE(B1:B60)'
        '=COUNT(A1:B60)' '=IF(G60/2>M2,"check",M2/M5)' '="spread "&M4&(M3>50)').
    Variants := #('=B^+1' '=MAX(B^,10)*2/3' '=G@/100' '=M4' '=IF(20>B^,B^*2,7)').

    initialize [ dice := Dice new. sheet := Sheet new. refusals := 0 ]
    digest [ ^sheet digest + refusals ]
    upTo: limit [ ^(dice roll: limit) printString ]
    anyRow [ ^dice roll: Rows ]
    summaryDigest [ ^(sheet valueAt: (Address column: 13 row: (dice roll: Summary size))) digest ]

    column: column row: row enter: template [
        | source |
        source := template copyReplaceAll: '@' with: row printString.
        source := source copyReplaceAll: '^' with: (row - 1) printString.
        sheet at: (Address column: column row: row) enter: source
    ]

    fillIn [
        Products withIndexDo: [:name :row |
            self column: 11 row: row enter: name.
            self column: 12 row: row enter: (self upTo: 90)].
        Summary withIndexDo: [:source :row | self column: 13 row: row enter: source].
        1 to: Rows do: [:row |
            self column: 1 row: row enter: (dice pick: Products).
            self column: 2 row: row enter: (self upTo: 60).
            Columns withIndexDo: [:source :index | self column: index + 2 row: row enter: source]]
    ]

    tryVariant [
        [self column: 2 row: self anyRow enter: (dice pick: Variants)]
            on: CircularReference
            do: [:error | refusals := refusals + 1]
    ]

    makeMistake [
        self column: (dice roll: 2) row: self anyRow enter: (dice pick: #('' 'ten' '0')).
        sheet undo
    ]

    edit [
        | choice |
        choice := dice roll: 20.
        choice <= 8 ifTrue: [^self column: 2 row: self anyRow enter: (self upTo: 60)].
        choice <= 12 ifTrue: [^self column: 1 row: self anyRow enter: (dice pick: Products)].
        choice <= 15 ifTrue: [^self tryVariant].
        choice <= 18 ifTrue: [^self makeMistake].
        choice = 19 ifTrue: [^self column: 12 row: (dice roll: 8) enter: (self upTo: 90)].
        self column: 13 row: 1 enter: (self upTo: 25)
    ]
]

clerk := Clerk new fillIn.
total := 0.
3000 timesRepeat: [
    clerk edit.
    total := total * 31 + clerk summaryDigest \\ 1000000007].
total := total + clerk digest.
total = 811724341 ifFalse: [Error signal: 'wrong result'].
