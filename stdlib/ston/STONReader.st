STONScanner subclass: STONReader [
    "Reads objects from STON, one for each `next`. A class takes part through fromSton:.

     Lists, maps and tagged objects are numbered as they open, and `@2` names the second. Where
     that one is complete it is used at once. Inside a cycle a STONReference takes its place, and
     all of those are forwarded together when the outermost value ends.

     (STONReader on: '1 #two' readStream) upToEnd >>> #(1 two)"
    | objects references postponed classes acceptsUnknownClasses allowsRepeatedKeys |

    initialize [
        super initialize.
        classes := {#FILE -> FileReference. #URL -> ZnUrl} asDictionary.
        acceptsUnknownClasses := allowsRepeatedKeys := false.
        self reset
    ]

    reset [
        objects := OrderedCollection new.
        references := Dictionary new.
        postponed := OrderedCollection new
    ]

    on: aStream [
        "A reference counts from the start of its own text."
        super on: aStream.
        self reset
    ]

    acceptUnknownClasses: aBoolean [
        "Whether to read an unknown class's map as a Dictionary, with its name under #className."
        acceptsUnknownClasses := aBoolean
    ]

    allowRepeatedKeys [
        "Keep the last value of a key that a map has twice, and drop the others."
        allowsRepeatedKeys := true
    ]

    next [
        self start.
        ^[ | value |
            value := self parseValue.
            references ifNotEmpty: [self closeCycles].
            value]
                on: Error
                do: [:error |
                    (self blamesText: error) ifFalse: [error pass].
                    self error: error description]
    ]

    nextAndLast [
        "Read a text that is one value. What follows it would otherwise be lost."
        | value |
        value := self next.
        self atEnd ifFalse: [self expected: 'the end of the text'].
        ^value
    ]

    upToEnd [
        self start.
        ^Array streamContents: [:out | [self atEnd] whileFalse: [out nextPut: self next]]
    ]

    "For fromSton: methods"

    parseValue [
        | value |
        value := self parseSimpleValue.
        (self matchChar: $:) ifFalse: [^value].
        ^value -> self parseValue
    ]

    isAtList [ ^readStream peek == $[ ]

    parseListDo: aBlock [
        "aBlock takes each element and, if it likes, the index."
        | index |
        index := 0.
        self from: $[ to: $] do: [aBlock cull: self parseValue cull: (index := index + 1)]
    ]

    parseMapDo: aBlock [
        self from: ${ to: $} do: [ | key |
            key := self parseSimpleValue.
            self expectChar: $:.
            aBlock value: key value: self parseValue]
    ]

    parseElements [ ^Array streamContents: [:out | self parseListDo: [:each | out nextPut: each]] ]

    parseElements: count [
        | elements |
        elements := self parseElements.
        elements size = count ifFalse: [
            self error: 'expected ' , count printString , ' elements in ' , elements printString].
        ^elements
    ]

    parseListSingleton [ ^(self parseElements: 1) first ]

    parseText [
        "Read a list of one string, and answer the string."
        | text |
        text := self parseListSingleton.
        text isString ifFalse: [self error: 'expected a string, not ' , text printString].
        ^text
    ]

    parseNamedInstVarsFor: anObject [
        | names |
        names := Set new.
        self parseMapDo: [:name :value |
            (names includes: name) ifTrue: [self repeatedKey: name].
            anObject instVarNamed: (names add: name) put: value]
    ]

    parseMapInto: aDictionary [
        "Entries that the dictionary was made with may be replaced, but no entry of the text."
        | wasEmpty |
        wasEmpty := aDictionary isEmpty.
        self parseMapDo: [:key :value |
            (wasEmpty and: [aDictionary includesKey: key]) ifTrue: [self repeatedKey: key].
            aDictionary at: key put: value].
        ^aDictionary
    ]

    whenWhole: aBlock [
        "Evaluate aBlock once what has been read holds no stand-ins, which is usually at once."
        references isEmpty ifTrue: [aBlock value] ifFalse: [postponed add: aBlock]
    ]

    lookupClass: aSymbol [
        ^(self findClass: aSymbol) ifNil: [self error: 'there is no class named ' , aSymbol]
    ]

    "Values"

    parseSimpleValue [
        | first |
        first := readStream peek ifNil: [self expected: 'a value'].
        first == $[ ifTrue: [^self parseList].
        first == ${ ifTrue: [^self parseMap].
        first == $# ifTrue: [^self parseSymbol].
        first == $@ ifTrue: [^self parseReference].
        ('''"' includes: first) ifTrue: [^self parseString].
        (first isDigit or: [first == $-]) ifTrue: [^self parseNumber].
        first isUppercase ifTrue: [^self parseObject].
        first isLetter ifTrue: [^self parseConstant].
        ^self expected: 'a value'
    ]

    parseList [ ^self numbered: [self parseElements] ]
    parseMap [ ^self numbered: [self parseMapInto: Dictionary new] ]

    parseConstant [
        | word which |
        word := self parseWord.
        which := #('true' 'false' 'nil' 'null') indexOf: word.
        which = 0 ifTrue: [self error: word , ' is not a value'].
        ^#(true false nil nil) at: which
    ]

    parseObject [
        | name |
        name := self parseWord asSymbol.
        (acceptsUnknownClasses and: [(self findClass: name) isNil]) ifTrue: [
            ^self parseMap at: STON classNameKey put: name; yourself].
        ^self numbered: [(self lookupClass: name) fromSton: self]
    ]

    from: opening to: closing do: aBlock [
        self expectChar: opening.
        (self matchChar: closing) ifTrue: [^self].
        [aBlock value. self matchChar: $,] whileTrue.
        self expectChar: closing
    ]

    findClass: aSymbol [
        ^classes at: aSymbol ifAbsentPut: [ | global |
            global := Smalltalk at: aSymbol ifAbsent: [nil].
            global isBehavior ifTrue: [global] ifFalse: [
                Object allSubclasses
                    detect: [:each | each isMeta not and: [each stonName = aSymbol]]
                    ifNone: [nil]]]
    ]

    "Errors"

    repeatedKey: key [
        allowsRepeatedKeys ifFalse: [
            self error: 'a map has the key ' , key briefDescription , ' twice']
    ]

    blamesText: anError [
        "These are how a class refuses what it is filled from. A stream that fails, or an error
         class of the program's own, keeps its class."
        ^{Error. MessageNotUnderstood. InstanceVariableNotFound. InvalidArgument.
            DateError. TimeError. SubscriptOutOfBounds. SizeMismatch. PrimitiveFailed.
            ShouldNotImplement. SubclassResponsibility. ZnPortNotANumber} includes: anError class
    ]

    "References"

    numbered: aBlock [
        | index |
        index := objects addLast: nil; size.
        ^objects at: index put: aBlock value
    ]

    parseReference [
        | index |
        self expectChar: $@.
        index := self digits asInteger.
        self consumeWhitespace.
        (index between: 1 and: objects size) ifFalse: [
            self error: '@' , index printString , ' names no earlier object'].
        ^(objects at: index) ifNil: [references at: index ifAbsentPut: [STONReference index: index]]
    ]

    closeCycles [
        | standIns |
        standIns := references values.
        references removeAll.
        standIns elementsForwardIdentityTo: (standIns collect: [:each | objects at: each index]).
        objects reverseDo: [:each | each stonPostReferenceResolution].
        postponed do: #value; removeAll
    ]
]
