Object subclass: DebugView [
    "Writes what the debugger's prompt shows of a stop."
    | out width printer |

    DebugView class >> on: aStream width: columns [ ^self new setStream: aStream width: columns ]

    setStream: aStream width: columns [
        out := aStream.
        width := columns.
        printer := SafePrinter new
    ]

    line: aString [ out << (SafePrinter oneLine: aString); lf ]

    stop: aStop frame: index [
        "A step shows only where it has led."
        | frame |
        frame := aStop frames at: index.
        aStop answerDo: [:answer | self label: 'Answered ' value: answer].
        aStop reason == #step ifTrue: [^self frame: frame context: 0].
        self heading: aStop; frame: frame context: 2; variablesOf: frame
    ]

    heading: aStop [
        | who |
        who := aStop process printString.
        aStop reason == #pause ifTrue: [^self line: who , ' is paused'].
        aStop exception ifNotNil: [:it |
            ^self line: who , (aStop reason == #error ifTrue: [' failed with '] ifFalse: [' signals '])
                , (printer describe: it)].
        aStop breakpoints do: [:each |
            self line: who , ' reached breakpoint ' , each number printString.
            each remark ifNotNil: [:remark | self line: remark]]
    ]

    frame: aFrame context: count [
        | lines |
        self line: aFrame printString.
        lines := aFrame fileText lines.
        (aFrame line - count max: 1) to: (aFrame line + count min: lines size) do: [:number |
            self sourceLine: (lines at: number) number: number column: (number = aFrame line ifTrue: [aFrame column])]
    ]

    variablesOf: aFrame [
        aFrame isOfScript ifFalse: [self label: '  self = ' value: aFrame receiver].
        aFrame variables , aFrame scriptVariables do: [:each |
            each size = 2
                ifTrue: [self label: '  ' , each first , ' = ' value: each last]
                ifFalse: [self line: '  ' , each first , ' has no value here']]
    ]

    stackOf: aStop selected: index limit: count [
        | frames |
        frames := aStop frames.
        1 to: (frames size min: count) do: [:each |
            self line: (each = index ifTrue: ['>'] ifFalse: [' ']) , (each printString padLeftTo: 3) , '  '
                , (frames at: each) printString].
        frames size > count ifTrue: [self line: '      and more: where ' , frames size printString]
    ]

    "Private"

    label: aString value: anObject [
        out << aString << (printer print: anObject limit: (width - aString size - 4 max: 20)); lf
    ]

    sourceLine: text number: number column: columnOrNil [
        "A caret marks a place that is not the start of its line."
        | before |
        self line: (((columnOrNil ifNil: ['  '] ifNotNil: ['->']) , (number printString padLeftTo: 4) , '  '
            , (self withSpaces: text)) trimRight truncateWithElipsisTo: 200).
        columnOrNil ifNil: [^self].
        before := self withSpaces: (text first: (columnOrNil - 1 min: text size)).
        (before trimBoth notEmpty and: [before size < 190]) ifTrue: [out space: 8 + before size; << '^'; lf]
    ]

    withSpaces: text [ ^text copyReplaceAll: String tab with: '    ' ]
]
