"A parser: reads a light markup of headings, lists, emphasis and links into a tree, and writes it as HTML."

Object subclass: Dice [
    | seed |
    initialize [ seed := 2026 ]

    roll: sides [
        seed := seed * 48271 \\ 2147483647.
        ^seed \\ sides + 1
    ]

    pick: choices [ ^choices at: (self roll: choices size) ]
]

Object subclass: Words [
    | text |
    text: aString [ text := aString ]

    writeOn: out [
        out nextPutAll: ((text copyReplaceAll: '&' with: '&amp;') copyReplaceAll: '<' with: '&lt;')
    ]
]

Object subclass: Element [
    | tag target children |
    tag: aString children: aCollection [ tag := aString. children := aCollection ]
    target: aString [ target := aString ]

    writeOn: out [
        out << '<' << tag.
        target ifNotNil: [out << ' href="' << target << '"'].
        out << '>'.
        children do: [:each | each writeOn: out].
        out << '</' << tag << '>'
    ]
]

Object subclass: MarkupParser [
    | input |
    parse: text [
        | blocks lines |
        blocks := OrderedCollection new.
        lines := OrderedCollection new.
        text lines do: [:each |
            each trimBoth isEmpty
                ifFalse: [lines add: each trimBoth]
                ifTrue: [lines notEmpty ifTrue: [blocks add: (self blockOf: lines). lines := OrderedCollection new]]].
        ^Element new tag: 'body' children: blocks
    ]

    blockOf: lines [
        | level |
        (lines first beginsWith: '- ') ifTrue: [
            ^Element new tag: 'ul' children: (lines collect: [:each | self element: 'li' of: (each allButFirst: 2)])].
        lines first first = $# ifFalse: [^self element: 'p' of: (' ' join: lines)].
        level := (lines first indexOf: Character space) - 1.
        ^self element: 'h' , level printString of: (lines first allButFirst: level + 1)
    ]

    element: tag of: text [
        input := text readStream.
        ^Element new tag: tag children: (self spansUpTo: nil)
    ]

    spansUpTo: closer [
        | spans |
        spans := OrderedCollection new.
        [input atEnd or: [input peekFor: closer]] whileFalse: [spans add: self span].
        ^spans
    ]

    span [
        (input peekFor: $*) ifTrue: [^Element new tag: 'b' children: (self spansUpTo: $*)].
        (input peekFor: $`) ifTrue: [^Element new tag: 'code' children: {Words new text: (input upTo: $`)}].
        (input peekFor: $[) ifTrue: [
            ^Element new tag: 'a' children: (self spansUpTo: $]); target: (input skip: 1; upTo: $))].
        ^Words new text: (String streamContents: [:out |
            [input atEnd or: ['*`[]' includes: input peek]] whileFalse: [out nextPut: input next]])
    ]
]

dice := Dice new.
phrases := #('the tide' 'comes in' 'at dusk' '*salt & rope*' 'and' '`depth < 3`' 'over the bar' 'slowly'
    '[a `chart` of it](maps/7.html)' 'harbour lights' 'while we wait').
sentence := [' ' join: ((1 to: (dice roll: 12)) collect: [:each | dice pick: phrases])].
pages := (1 to: 60) collect: [:page |
    String streamContents: [:out |
        80 timesRepeat: [ | prefix |
            prefix := dice pick: #('' '' '  ' '- ' '## ').
            (prefix = '## ' ifTrue: [1] ifFalse: [dice roll: 5]) timesRepeat: [out << prefix << sentence value; lf].
            out lf]]].
total := 0.
8 timesRepeat: [
    pages do: [:each | total := total + (String streamContents: [:out | (MarkupParser new parse: each) writeOn: out]) size]].
total = 11205536 ifFalse: [Error signal: 'wrong result']
