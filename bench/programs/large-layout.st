"A typesetter: documents of nested boxes are broken into lines and drawn as text at many widths."

Object subclass: Dice [
    "A seeded generator whose products are exact in a double."
    | state |
    Dice class >> seed: anInteger [ ^self new seed: anInteger ]
    seed: anInteger [ state := anInteger ]

    below: limit [
        state := state * 48271 \\ 2147483647.
        ^state \\ limit
    ]

    from: low to: high [ ^low + (self below: high - low + 1) ]
    pick: choices [ ^choices at: (self below: choices size) + 1 ]
]

Object subclass: Canvas [
    "A page of characters, counted from zero. What passes its right edge is lost."
    | width rows |
    Canvas class >> width: columns height: lines [ ^self new width: columns height: lines ]

    width: columns height: lines [
        width := columns.
        rows := (1 to: lines) collect: [:n | String new: columns withAll: Character space]
    ]

    put: aCharacter x: x y: y [ x < width ifTrue: [(rows at: y + 1) at: x + 1 put: aCharacter] ]

    write: aString x: x y: y [
        aString withIndexDo: [:each :index | self put: each x: x + index - 1 y: y]
    ]

    across: length with: aCharacter x: x y: y [
        0 to: length - 1 do: [:offset | self put: aCharacter x: x + offset y: y]
    ]

    down: length with: aCharacter x: x y: y [
        0 to: length - 1 do: [:offset | self put: aCharacter x: x y: y + offset]
    ]

    lines [ ^rows collect: [:row | row trimRight] ]
]

Object subclass: Word [
    | letters |
    Word class >> of: aString [ ^self new letters: aString ]
    letters: aString [ letters := aString ]
    width [ ^letters size ]
    text [ ^letters ]
]

Word subclass: Acronym [
    text [ ^letters asUppercase ]
]

Word subclass: MarkedWord [
    width [ ^super width + self opening size + self closing size ]
    text [ ^self opening , super text , self closing ]
    closing [ ^self opening ]
]

MarkedWord subclass: StrongWord [
    opening [ ^'**' ]
]

MarkedWord subclass: LinkWord [
    opening [ ^'<' ]
    closing [ ^'>' ]
]

Object subclass: Line [
    | words width |
    Line class >> of: someWords [ ^self new words: someWords ]

    words: someWords [
        words := someWords.
        width := words inject: words size - 1 into: [:sum :word | sum + word width]
    ]

    words [ ^words ]
    slackIn: measure [ ^measure - width max: 0 ]
]

Object subclass: Breaker [
    break: words at: measure [
        | lines first |
        lines := OrderedCollection new.
        first := 1.
        (self endsOf: words at: measure) do: [:last |
            lines add: (Line of: (words copyFrom: first to: last)).
            first := last + 1].
        ^lines
    ]
]

Breaker subclass: GreedyBreaker [
    endsOf: words at: measure [
        | ends used |
        ends := OrderedCollection new.
        used := -1.
        words withIndexDo: [:word :index |
            used := used + 1 + word width.
            (used > measure and: [index > 1]) ifTrue: [
                ends add: index - 1.
                used := word width]].
        ^ends add: words size; yourself
    ]
]

Breaker subclass: BalancedBreaker [
    "Finds the breaks with the least sum of squared slack, working back from the last word."
    endsOf: words at: measure [
        | costs bestEnds ends |
        costs := Array new: words size + 1 withAll: 0.
        bestEnds := Array new: words size.
        words size to: 1 by: -1 do: [:first |
            self linesOf: words from: first at: measure do: [:last :slack |
                | cost |
                cost := last = words size
                    ifTrue: [0]
                    ifFalse: [slack squared + (costs at: last + 1)].
                (last = first or: [cost < (costs at: first)]) ifTrue: [
                    costs at: first put: cost.
                    bestEnds at: first put: last]]].
        ends := OrderedCollection with: bestEnds first.
        [ends last < words size] whileTrue: [ends add: (bestEnds at: ends last + 1)].
        ^ends
    ]

    linesOf: words from: first at: measure do: aBlock [
        | used |
        used := -1.
        first to: words size do: [:last |
            used := used + 1 + (words at: last) width.
            (used > measure and: [last > first]) ifTrue: [^self].
            aBlock value: last value: measure - used]
    ]
]

Object subclass: FlushLeft [
    indentFor: slack [ ^0 ]
    gap: index of: count slack: slack [ ^1 ]
    forLastLine [ ^self ]

    draw: aLine in: measure on: aCanvas x: x y: y [
        | slack pen |
        slack := aLine slackIn: measure.
        pen := x + (self indentFor: slack).
        aLine words withIndexDo: [:word :index |
            index > 1 ifTrue: [
                pen := pen + (self gap: index - 1 of: aLine words size - 1 slack: slack)].
            aCanvas write: word text x: pen y: y.
            pen := pen + word width]
    ]
]

FlushLeft subclass: FlushRight [
    indentFor: slack [ ^slack ]
]

FlushLeft subclass: Centred [
    indentFor: slack [ ^slack // 2 ]
]

FlushLeft subclass: Justified [
    gap: index of: count slack: slack [ ^1 + ((slack + count - index) // count) ]
    forLastLine [ ^FlushLeft new ]
]

Object subclass: Box [
    "A box is given its width, and works out its height."
    | width height |
    width [ ^width ]
    height [ ^height ]

    fit: measure [
        width := measure max: 1.
        height := self arrange
    ]
]

Box subclass: Paragraph [
    | words breaker alignment lines |
    words: someWords breaker: aBreaker alignment: anAlignment [
        words := someWords.
        breaker := aBreaker.
        alignment := anAlignment
    ]

    arrange [
        lines := breaker break: words at: width.
        ^lines size
    ]

    drawOn: aCanvas x: x y: y [
        lines withIndexDo: [:line :index |
            (index = lines size ifTrue: [alignment forLastLine] ifFalse: [alignment])
                draw: line in: width on: aCanvas x: x y: y + index - 1]
    ]
]

Paragraph subclass: Heading [
    arrange [ ^super arrange + 1 ]

    drawOn: aCanvas x: x y: y [
        super drawOn: aCanvas x: x y: y.
        aCanvas across: width with: $= x: x y: y + height - 1
    ]
]

Box subclass: Group [
    | children |
    Group class >> of: boxes [ ^self new children: boxes ]
    children: boxes [ children := boxes ]
]

Group subclass: Column [
    spacing [ ^0 ]

    arrange [
        children do: [:child | child fit: width].
        ^(children sum: [:child | child height]) + (self spacing * (children size - 1))
    ]

    drawOn: aCanvas x: x y: y [
        children inject: y into: [:top :child |
            child drawOn: aCanvas x: x y: top.
            top + child height + self spacing]
    ]
]

Column subclass: Section [
    spacing [ ^1 ]
]

Group subclass: Row [
    gutter [ ^2 ]

    arrange [
        | share |
        share := (width - (self gutter * (children size - 1))) // children size.
        children do: [:child | child fit: share].
        ^children inject: 0 into: [:tallest :child | tallest max: child height]
    ]

    drawOn: aCanvas x: x y: y [
        children inject: x into: [:left :child |
            child drawOn: aCanvas x: left y: y.
            left + child width + self gutter]
    ]
]

Row subclass: TableRow [
    gutter [ ^1 ]
    arrange [ ^super arrange + 1 ]

    drawOn: aCanvas x: x y: y [
        super drawOn: aCanvas x: x y: y.
        aCanvas across: width with: $. x: x y: y + height - 1
    ]
]

Box subclass: Inset [
    | content |
    Inset class >> around: aBox [ ^self new content: aBox ]
    content: aBox [ content := aBox ]
    left [ ^2 ]
    right [ ^0 ]
    border [ ^0 ]

    arrange [
        content fit: width - self left - self right.
        ^content height + (2 * self border)
    ]

    drawOn: aCanvas x: x y: y [
        content drawOn: aCanvas x: x + self left y: y + self border.
        self decorate: aCanvas x: x y: y
    ]
]

Inset subclass: ListItem [
    | label |
    number: anInteger [ label := anInteger printString , '.' ]
    left [ ^label size + 1 ]
    decorate: aCanvas x: x y: y [ aCanvas write: label x: x y: y ]
]

Inset subclass: Quotation [
    decorate: aCanvas x: x y: y [ aCanvas down: height with: $| x: x y: y ]
]

Quotation subclass: Panel [
    right [ ^2 ]
    border [ ^1 ]

    decorate: aCanvas x: x y: y [
        super decorate: aCanvas x: x y: y.
        aCanvas
            down: height with: $| x: x + width - 1 y: y;
            across: width with: $- x: x y: y;
            across: width with: $- x: x y: y + height - 1
    ]
]

Object subclass: Author [
    | dice vocabulary breakers alignments |
    initialize [
        dice := Dice seed: 1455.
        vocabulary := (1 to: 300) collect: [:n | self coinWord].
        breakers := {GreedyBreaker new. BalancedBreaker new}.
        alignments := {FlushLeft new. FlushRight new. Centred new. Justified new}
    ]

    from: low to: high of: aBlock [ ^(1 to: (dice from: low to: high)) collect: aBlock ]

    coinWord [
        | syllables |
        syllables := #('a' 'ben' 'co' 'dra' 'el' 'fi' 'gon' 'is' 'lu' 'mer' 'o' 'ta').
        ^'' join: (self from: 1 to: 3 of: [:n | dice pick: syllables])
    ]

    word [
        | kind |
        kind := (dice below: 5) = 0
            ifTrue: [dice pick: {Acronym. StrongWord. LinkWord}]
            ifFalse: [Word].
        ^kind of: (dice pick: vocabulary)
    ]

    text: aClass upTo: limit [
        ^aClass new
            words: (self from: 2 to: limit of: [:n | self word])
            breaker: (dice pick: breakers)
            alignment: (dice pick: alignments)
    ]

    tableRow [ ^TableRow of: (self from: 2 to: 4 of: [:n | self text: Paragraph upTo: 6]) ]
    item: n depth: depth [ ^(ListItem around: (self block: depth)) number: n ]

    block: depth [
        | roll inner |
        roll := depth = 0 ifTrue: [9] ifFalse: [dice below: 9].
        inner := depth - 1.
        roll = 0 ifTrue: [^Quotation around: (self block: inner)].
        roll = 1 ifTrue: [^Panel around: (self section: inner)].
        roll = 2 ifTrue: [^Row of: {self block: inner. self block: inner}].
        roll = 3 ifTrue: [^Column of: (self from: 2 to: 5 of: [:n | self item: n depth: inner])].
        roll = 4 ifTrue: [^Column of: (self from: 2 to: 5 of: [:n | self tableRow])].
        ^self text: Paragraph upTo: 70
    ]

    section: depth [
        ^Section of: {self text: Heading upTo: 5}
            , (self from: 1 to: 4 of: [:n | self block: depth])
    ]

    document [ ^Section of: (self from: 3 to: 6 of: [:n | self section: 3]) ]
]

author := Author new.
checksum := 0.
90 timesRepeat: [
    | document |
    document := author document.
    #(56 64 72 80 100 120) do: [:measure |
        | canvas |
        document fit: measure.
        canvas := Canvas width: measure height: document height.
        document drawOn: canvas x: 0 y: 0.
        canvas lines do: [:line |
            checksum := line
                inject: checksum + 1
                into: [:sum :each | sum * 31 + each codePoint \\ 1000003]]]].
checksum = 10442 ifFalse: [Error signal: 'wrong result'].
