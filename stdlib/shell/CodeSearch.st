Object subclass: CodeSearch [
    "Finds methods and classes for the shell. The program's own come before the library's.

     ((CodeSearch implementorsOf: 'gcd:') includesSubstring: 'Integer>>gcd:') >>> true"

    CodeSearch class >> sendersOf: text [
        | selector |
        selector := self selectorFrom: text.
        ^self
            list: (self behaviors flatCollect: [:class | class methods select: [:each | each sendsSelector: selector]])
            ifNone: 'Nothing sends ' , selector
    ]

    CodeSearch class >> implementorsOf: text [
        | selector |
        selector := self selectorFrom: text.
        ^self
            list: (self behaviors select: [:each | each includesSelector: selector] thenCollect: [:each | each >> selector])
            ifNone: 'Nothing implements ' , selector
    ]

    CodeSearch class >> apropos: text [
        | hasText classes selectors |
        hasText := [:name | name includesSubstring: text caseSensitive: false].
        classes := (Smalltalk globals classNames asArray select: hasText) sort.
        selectors := (self behaviors flatCollect: [:each | each selectors select: hasText] as: Set) asArray sort.
        (classes isEmpty and: [selectors isEmpty])
            ifTrue: [^'No class or selector has ' , text , ' in its name' , String lf].
        ^(String streamContents: [:stream |
            (Documentation new setStream: stream)
                list: classes titled: 'Classes';
                list: selectors titled: 'Selectors']) trimLeft
    ]

    "Private"

    CodeSearch class >> behaviors [ ^Smalltalk globals allBehaviors asArray ]

    CodeSearch class >> selectorFrom: text [ ^((text copyWithout: $ ) withoutPrefix: '#') asSymbol ]

    CodeSearch class >> list: methods ifNone: complaint [
        | own library |
        methods ifEmpty: [^complaint , String lf].
        own := self linesFor: (methods reject: [:each | each fileName beginsWith: 'stdlib/']).
        library := self linesFor: (methods select: [:each | each fileName beginsWith: 'stdlib/']).
        ^String streamContents: [:stream |
            own , (library first: (library size min: 60)) do: [:each | stream << each; lf].
            library size > 60 ifTrue: [stream << 'and ' << (library size - 60) printString << ' more in the library'; lf]]
    ]

    CodeSearch class >> linesFor: methods [
        ^(methods collect: [:each |
            each methodClass name , '>>' , each selector , ' (' , each fileName , ':' , each lineNumber printString , ')'])
                sort
    ]
]
