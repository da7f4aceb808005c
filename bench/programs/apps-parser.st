"A parser that works a character at a time: reads recipes, with comments, into a tree."

Object subclass: Setting [
    | name values |
    name: aString values: aCollection [ name := aString. values := aCollection ]
    weight [ ^values inject: name size into: [:sum :each | sum + each weight] ]
]

Object subclass: Section [
    | name entries |
    name: aString entries: aCollection [ name := aString. entries := aCollection ]
    weight [ ^entries inject: name size into: [:sum :each | sum + (2 * each weight)] ]
]

Object subclass: Quantity [
    | amount unit |
    amount: anInteger unit: aString [ amount := anInteger. unit := aString ]
    weight [ ^amount + unit size ]
]

Object subclass: Phrase [
    | text |
    text: aString [ text := aString ]
    weight [ ^text size ]
]

Object subclass: RecipeParser [
    | input |
    RecipeParser class >> parse: aString [ ^(self new input: aString readStream) entry ]
    input: aStream [ input := aStream ]
    nextIs: aBlock [ ^input atEnd not and: [aBlock value: input peek] ]

    skipBlanks [
        [self nextIs: [:char | char isSeparator]] whileTrue: [input next].
        (input peekFor: $#) ifFalse: [^self].
        [input atEnd or: [input next = Character lf]] whileFalse.
        self skipBlanks
    ]

    accept: aCharacter [
        self skipBlanks.
        ^input peekFor: aCharacter
    ]

    expect: aCharacter [
        (self accept: aCharacter) ifFalse: [self error: 'expected ', aCharacter asString]
    ]

    word [
        ^String streamContents: [:out |
            [self nextIs: [:char | char isLetter]] whileTrue: [out nextPut: input next]]
    ]

    quantity [
        | amount |
        amount := 0.
        [self nextIs: [:char | char isDigit]]
            whileTrue: [amount := amount * 10 + input next digitValue].
        ^Quantity new amount: amount unit: self word
    ]

    quotation [
        ^String streamContents: [:out |
            [input peekFor: $"] whileFalse: [
                input atEnd ifTrue: [self error: 'unfinished quotation'].
                out nextPut: input next]]
    ]

    item [
        (self accept: $") ifTrue: [^Phrase new text: self quotation].
        (self nextIs: [:char | char isDigit]) ifTrue: [^self quantity].
        ^Phrase new text: self word
    ]

    settingNamed: name [
        | values |
        values := OrderedCollection with: self item.
        [self accept: $,] whileTrue: [values add: self item].
        self expect: $;.
        ^Setting new name: name values: values
    ]

    sectionNamed: name [
        | entries |
        entries := OrderedCollection new.
        [self accept: $}] whileFalse: [entries add: self entry].
        ^Section new name: name entries: entries
    ]

    entry [
        | name |
        self skipBlanks.
        name := self word.
        (self accept: ${) ifTrue: [^self sectionNamed: name].
        self expect: $=.
        ^self settingNamed: name
    ]
]

recipe := '
    # Start the evening before, so that the dough can rest.
    bread {
        title = "A plain country loaf";
        serves = 8;
        dough {
            flour = 450g, 50g, wholemeal;
            water = 350ml;  # lukewarm
            extras = salt, yeast, "a spoon of honey";
        }
        baking { oven = 230C, 200C; time = 20min, 25min; }
    }
'.
book := String streamContents: [:out |
    out nextPutAll: 'book {'.
    50 timesRepeat: [out nextPutAll: recipe].
    out nextPut: $}].

total := 0.
150 timesRepeat: [total := total + (RecipeParser parse: book) weight].
total = 85275600 ifFalse: [Error signal: 'wrong result'].
