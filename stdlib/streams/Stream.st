Object subclass: Stream [
    "A sequence of objects that is read or written one at a time. A subclass that reads defines
     next, peek and atEnd, and one that writes defines nextPut:. The rest follows from those.

     ('one two' readStream upTo: Character space) >>> 'one'"

    "Testing"

    isStream [ ^true ]
    isBinary [ ^false ]
    holdsCharacters [ ^self collectionSpecies == String ]
    atEnd [ ^self subclassResponsibility ]
    closed [ ^false ]

    "Reading"

    next [
        "Answer the next element, or nil at the end."
        ^self subclassResponsibility
    ]

    peek [ ^self subclassResponsibility ]
    contents [ ^self subclassResponsibility ]
    readStream [ ^self ]

    collectionSpecies [
        "Answer the class of the collections that reading answers."
        ^self isBinary ifTrue: [ ByteArray ] ifFalse: [ OrderedCollection ]
    ]

    next: count [
        "Answer the next count elements, or as many as are left."
        ^self elementsReadBy: [ :result |
            [ result position >= count or: [ self atEnd ] ]
                whileFalse: [ result nextPut: self next ] ]
    ]

    nextAvailable: count [ ^self next: count ]
    nextMatchFor: anObject [ ^self next = anObject ]

    peekFor: anObject [
        "Step over the next element if it equals anObject, and answer whether it did."
        (self atEnd or: [ self peek ~= anObject ]) ifTrue: [ ^false ].
        self next.
        ^true
    ]

    upTo: anObject [
        "Answer the elements before anObject, and step over it."
        ^self elementsReadBy: [ :result | | each |
            [ self atEnd or: [ (each := self next) = anObject ] ]
                whileFalse: [ result nextPut: each ] ]
    ]

    upToEnd [
        ^self elementsReadBy: [ :result | [ self atEnd ] whileFalse: [ result nextPut: self next ] ]
    ]

    upToAll: aCollection [
        "('a<=b' readStream upToAll: '<=') >>> 'a'"
        ^self elementsReadBy: [ :result |
            (self copyThrough: aCollection to: result) ifTrue: [
                result skip: aCollection size negated ] ]
    ]

    upToAny: delimiters [ ^self upToAnyOf: delimiters ]
    upToAnyOf: delimiters [ ^self upToAnyOf: delimiters do: [ :delimiter | ] ]

    upToAnyOf: delimiters do: aBlock [
        "Answer the elements before the next delimiter, which is passed to aBlock."
        | result |
        result := self nextWhile: [ :each | (delimiters includes: each) not ].
        self atEnd ifFalse: [ aBlock value: self next ].
        ^result
    ]

    nextWhile: aBlock [
        "('42nd' readStream nextWhile: #isDigit) >>> '42'"
        ^self elementsReadBy: [ :result |
            [ self atEnd not and: [ aBlock value: self peek ] ]
                whileTrue: [ result nextPut: self next ] ]
    ]

    nextLine [
        "Answer the next line without its CR, LF or CRLF, or nil at the end."
        self atEnd ifTrue: [ ^nil ].
        ^self inOneRead: [ | line |
            line := self upToLineEnd.
            (self next ifNil: [ 0 ]) asInteger = 13 ifTrue: [
                self peekFor: (self isBinary ifTrue: [ 10 ] ifFalse: [ Character lf ]) ].
            line ]
    ]

    upToLineEnd [
        "Answer the characters or bytes before the next CR or LF, which stays unread."
        ^self nextWhile: [ :each | each asCharacter isLineEnd not ]
    ]

    nextDelimited: quote [
        "Read text between two quotes, where a doubled quote stands for itself. The opening quote
         may be missing.

         ('|a||b| c' readStream nextDelimited: $|) >>> 'a|b'"
        ^self inOneRead: [ self peekFor: quote; nextDelimitedRest: quote ]
    ]

    do: aBlock [ [ self atEnd ] whileFalse: [ aBlock value: self next ] ]
    linesDo: aBlock [ [ self atEnd ] whileFalse: [ aBlock value: self nextLine ] ]

    "Reading into a buffer"

    readInto: aCollection startingAt: start count: count [
        "Answer how many elements were read, which is less than count only at the end."
        | elements |
        elements := self next: count.
        aCollection replaceFrom: start to: start + elements size - 1 with: elements startingAt: 1.
        ^elements size
    ]

    next: count into: aCollection startingAt: start [
        "Answer aCollection, or a shorter copy if the elements ran out."
        | read |
        read := self readInto: aCollection startingAt: start count: count.
        ^read = count ifTrue: [ aCollection ] ifFalse: [ aCollection first: start + read - 1 ]
    ]

    next: count into: aCollection [ ^self next: count into: aCollection startingAt: 1 ]
    nextInto: aCollection [ ^self nextInto: aCollection startingAt: 1 ]

    nextInto: aCollection startingAt: start [
        ^self next: aCollection size - start + 1 into: aCollection startingAt: start
    ]

    "Skipping"

    skip: count [
        count < 0 ifTrue: [ ^self error: self class name , ' cannot skip backward' ].
        self next: count
    ]

    skipTo: anObject [
        "Step past the next anObject, and answer whether there was one."
        ^self inOneRead: [ | isFound |
            isFound := false.
            [ isFound or: [ self atEnd ] ] whileFalse: [ isFound := self next = anObject ].
            isFound ]
    ]

    match: aCollection [
        "Step past the next occurrence of aCollection, and answer whether there was one."
        ^self inOneRead: [ self copyThrough: aCollection to: self newBuffer ]
    ]

    skipSeparators [ [ self atEnd not and: [ self peek isSeparator ] ] whileTrue: [ self next ] ]
    skipSeparatorsAndPeekNext [ ^self skipSeparators; peek ]

    "Writing"

    nextPut: anObject [ ^self subclassResponsibility ]

    nextPutAll: aCollection [
        aCollection do: [ :each | self nextPut: each ].
        ^aCollection
    ]

    next: count put: anObject [
        1 to: count do: [ :index | self nextPut: anObject ].
        ^anObject
    ]

    next: count putAll: aCollection [ ^self next: count putAll: aCollection startingAt: 1 ]

    next: count putAll: aCollection startingAt: start [
        self nextPutAll: (aCollection copyFrom: start to: start + count - 1).
        ^aCollection
    ]

    << anObject [
        "Write a string or a sequence by its elements, and anything else as itself, or as its text.

         (String streamContents: [ :out | out << 'route ' << 66 ]) >>> 'route 66'"
        anObject putOn: self
    ]

    "Writing text"

    print: anObject [ anObject printOn: self ]
    store: anObject [ anObject storeOn: self ]
    display: anObject [ self nextPutAll: anObject displayString ]
    space [ self nextPut: Character space ]
    space: count [ self next: count put: Character space ]
    tab [ self nextPut: Character tab ]
    tab: count [ self next: count put: Character tab ]
    cr [ self nextPut: Character cr ]
    lf [ self nextPut: Character lf ]
    crlf [ self nextPutAll: String crlf ]
    crtab [ self cr; tab ]
    crtab: count [ self cr; tab: count ]
    newLine [ self lf ]

    "Modes, which only some streams have"

    binary [ ^self ]
    ascii [ ^self ]
    readOnly [ ^self ]

    "Finishing"

    flush [ "Only a stream with a buffer has anything to do." ]
    close [ self flush ]

    "Private"

    errorAtStart [ ^self error: 'Cannot go back from the start of a stream' ]
    newBuffer [ ^WriteStream on: (self collectionSpecies ofSize: 16) ]

    inOneRead: aBlock [
        "A stream that waits for its elements takes them back if the block is cut short."
        <hidden>
        ^aBlock value
    ]

    elementsReadBy: aBlock [
        <hidden>
        | result |
        result := self newBuffer.
        self inOneRead: [ aBlock value: result ].
        ^result contents
    ]

    nextDelimitedRest: quote [
        | result |
        result := self newBuffer.
        [ result nextPutAll: (self upTo: quote). self peekFor: quote ]
            whileTrue: [ result nextPut: quote ].
        ^result contents
    ]

    copyThrough: aCollection to: aWriteStream [
        "Copy elements until the latest ones spell aCollection, and answer whether they do."
        [ aWriteStream endsWith: aCollection ] whileFalse: [
            self atEnd ifTrue: [ ^false ].
            aWriteStream nextPut: self next ].
        ^true
    ]
]
