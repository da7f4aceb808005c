Object subclass: ShellInspector [
    "Lists the parts of an object a screenful at a time, and goes into them and back."
    | path next out width height |

    ShellInspector class >> on: anObject [ ^self new setPath: (OrderedCollection with: (ValueParts of: anObject)) ]

    setPath: aCollection [ path := aCollection ]

    object [ ^path last object ]

    writeWidth: columns height: rows by: aBlock [
        width := columns.
        height := rows - 5 max: 5.
        ^String streamContents: [:stream |
            out := stream.
            aBlock value: self]
    ]

    show [
        out << (SafePrinter new print: self object limit: width - 4); lf.
        next := 1.
        path last size > 0 ifTrue: [self more]
    ]

    into: part [
        | index |
        index := part isAllDigits ifTrue: [part asInteger] ifFalse: [path last indexOfLabel: part].
        (index between: 1 and: path last size) ifFalse: [^DebugError signal: 'It has no part ' , part].
        path addLast: (ValueParts of: (path last from: index count: 1) first value).
        self show
    ]

    back [
        path size = 1 ifTrue: [^DebugError signal: 'This is where you began.'].
        path removeLast.
        path addLast: (ValueParts of: path removeLast object).
        self show
    ]

    more [
        | parts labels labelWidth numberWidth printer |
        next > path last size ifTrue: [^DebugError signal: 'There are no more parts.'].
        parts := path last from: next count: height.
        labels := parts withIndexCollect: [:each :index |
            each key = (next + index - 1) printString ifTrue: [''] ifFalse: [each key , '  ']].
        labelWidth := labels inject: 0 into: [:most :each | most max: each size].
        numberWidth := (next + parts size - 1) printString size + 2.
        printer := SafePrinter new.
        parts with: labels do: [:each :label |
            out << (next printString padLeftTo: numberWidth) << '  ' << (label padRightTo: labelWidth).
            out << (printer print: each value limit: (width - numberWidth - labelWidth - 6 max: 20)); lf.
            next := next + 1].
        next <= path last size
            ifTrue: [out << 'and ' << (path last size - next + 1) printString << ' more. :more lists them.'; lf]
    ]
]
