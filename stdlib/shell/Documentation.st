Object subclass: Documentation [
    "Describes a class or a method from its source, for the shell's :doc.

     (Documentation about: 'Bag') lines first >>> 'Bag < Collection < Object < ProtoObject'"
    | stream |

    Documentation class >> about: aString [
        "The topic is a class, a method such as Bag>>add: or Bag class>>new, or a selector."
        ^String streamContents: [:stream | (self new setStream: stream) topic: aString trimBoth]
    ]

    Documentation class >> behaviorNamed: aString [
        "Answer what 'Bag' or 'Bag class' names, the class of any other global, or nil."
        | words named |
        words := aString substrings.
        (words size = 1 or: [words size = 2 and: [words last = 'class']]) ifFalse: [^nil].
        named := Smalltalk globals at: words first asSymbol ifAbsent: [^nil].
        ^(named isBehavior and: [words size = 1]) ifTrue: [named] ifFalse: [named class]
    ]

    setStream: aStream [ stream := aStream ]

    topic: aString [
        | arrow |
        arrow := aString findString: '>>'.
        arrow > 1 ifTrue: [
            ^self selector: (aString allButFirst: arrow + 1) of: (aString first: arrow - 1)].
        (self class behaviorNamed: aString) ifNotNil: [:class | ^self behavior: class].
        (aString includes: $ ) ifTrue: [
            ^self selector: (aString copyAfterLast: $ ) of: (aString copyUpToLast: $ )].
        self implementorsOf: (self selectorFrom: aString)
    ]

    "Classes"

    behavior: aClass [
        self line: (' < ' join: (aClass withAllSuperclasses collect: [:each | each name])).
        aClass instanceSide comment ifNotEmpty: [:comment |
            stream lf.
            self text: comment hangingBy: 0].
        self list: aClass instVarNames titled: 'Instance variables'.
        aClass isMeta ifFalse: [self list: aClass class selectors sorted titled: 'Class methods'].
        self list: aClass selectors sorted titled: 'Methods'
    ]

    list: names titled: title [
        | column |
        names isEmpty ifTrue: [^self].
        stream lf; nextPutAll: title.
        column := self width.
        names do: [:each |
            column + each size + 2 > self width ifTrue: [stream lf. column := 0].
            stream space: 2; nextPutAll: each.
            column := column + each size + 2].
        stream lf
    ]

    "Methods"

    selector: text of: name [
        | class selector |
        class := self class behaviorNamed: name.
        class ifNil: [^self line: 'There is no class named ', name trimBoth].
        selector := self selectorFrom: text.
        ((class lookupSelector: selector) ifNil: [class classSide lookupSelector: selector])
            ifNil: [self line: class name, ' has no method ', selector]
            ifNotNil: [:method | self method: method]
    ]

    implementorsOf: aSymbol [
        | classes names |
        classes := Smalltalk globals allBehaviors select: [:each | each includesSelector: aSymbol].
        classes isEmpty ifTrue: [^self line: 'No class or method is named ', aSymbol].
        classes size = 1 ifTrue: [^self method: classes anyOne >> aSymbol].
        names := (classes collect: [:each | each name]) sorted.
        self line: classes size printString, ' classes define ', aSymbol, '. Ask for one, as in ',
            ':doc ', names first, '>>', aSymbol.
        self list: names titled: 'Classes'
    ]

    method: aMethod [
        self line: aMethod name, '  (', aMethod fileName, ':', aMethod lineNumber printString, ')'.
        stream lf.
        self text: aMethod sourceCode hangingBy: 4
    ]

    "Private"

    text: aString hangingBy: count [
        "The lines after the first lose the margin that they had in their file, and get this one."
        | lines margin |
        lines := (aString trimBoth copyReplaceAll: String tab with: '    ') lines
            collect: [:each | each trimRight].
        lines isEmpty ifTrue: [^self].
        margin := (lines allButFirst reject: [:each | each isEmpty]) inject: SmallInteger maxVal
            into: [:least :each | least min: each size - each trimLeft size].
        stream space: 2.
        self line: lines first.
        lines allButFirst do: [:each |
            each ifNotEmpty: [stream space: 2 + count; nextPutAll: (each allButFirst: margin)].
            stream lf]
    ]

    selectorFrom: aString [ ^(aString trimBoth withoutPrefix: '#') asSymbol ]
    line: aString [ stream nextPutAll: aString; lf ]
    width [ ^79 ]
]
