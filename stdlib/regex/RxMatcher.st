Object subclass: RxMatcher [
    "Matches text against a regular expression, and remembers the last match.

     Subexpression 1 is the whole match, and the groups follow in the order of their opening
     parentheses. Positions count the characters before them, as a stream's do.

     ('\d+' asRegex matchesIn: '1, 22 and 333') asArray >>> #('1' '22' '333')
     ('(\w+)@(\w+)' asRegex search: 'to: ada@home'; subexpression: 3) >>> 'home'"
    | program subject stream positions |

    RxMatcher class >> forString: aString [ ^self forString: aString ignoreCase: false ]

    RxMatcher class >> forString: aString ignoreCase: aBoolean [
        ^self new setProgram: (RxProgram source: aString ignoreCase: aBoolean)
    ]

    RxMatcher class >> for: anRxPattern [ ^self for: anRxPattern ignoreCase: false ]

    RxMatcher class >> for: anRxPattern ignoreCase: aBoolean [
        ^self new setProgram: (RxProgram pattern: anRxPattern ignoreCase: aBoolean)
    ]

    setProgram: anRxProgram [ program := anRxProgram ]

    asRegex [ ^self ]

    printOn: aStream [
        super printOn: aStream.
        program ifNotNil: [aStream nextPut: $(; print: program pattern source; nextPut: $)]
    ]

    "Matching a string"

    matches: aString [
        "Answer whether the whole of aString matches.

         ('a|ab' asRegex matches: 'ab') >>> true"
        ^self found: (program matchAll: (self lookAt: aString) from: 0)
    ]

    matchesPrefix: aString [
        "('a+' asRegex matchesPrefix: 'aab') >>> true"
        ^self found: (program matchPrefix: (self lookAt: aString) from: 0)
    ]

    search: aString [
        "Answer whether there is a match anywhere in aString."
        ^self found: (program search: (self lookAt: aString) from: 0)
    ]

    "Matching a stream, which is left after the match if there is one"

    matchesStream: aStream [
        ^self advance: aStream by: [:start | program matchAll: subject from: start]
    ]

    matchesStreamPrefix: aStream [
        ^self advance: aStream by: [:start | program matchPrefix: subject from: start]
    ]

    searchStream: aStream [
        ^self advance: aStream by: [:start | program search: subject from: start]
    ]

    "The last match"

    lastResult [ ^positions notNil ]
    position [ ^positions ifNil: [0] ifNotNil: [positions at: 2] ]
    subexpressionCount [ ^program pattern groupCount + 1 ]
    supportsSubexpressions [ ^true ]

    subexpression: index [
        "Answer nil if the group took no part in the match, and its last text if it repeated."
        ^(self boundary: 2 * index - 1 of: index)
            ifNotNil: [:start | subject copyAfter: start upTo: (positions at: 2 * index)]
    ]

    subexpressions: index [ ^self noneOrOne: (self subexpression: index) ]

    subBeginning: index [
        "As in Pharo, the answer is a collection.

         ('b+' asRegex search: 'abbc'; subBeginning: 1) first >>> 1"
        ^self noneOrOne: (self boundary: 2 * index - 1 of: index)
    ]

    subEnd: index [ ^self noneOrOne: (self boundary: 2 * index of: index) ]

    "Every match"

    matchesIn: aString [ ^self matchesIn: aString collect: [:each | each] ]

    matchesIn: aString collect: aBlock [
        | results |
        results := OrderedCollection new.
        self matchesIn: aString do: [:each | results add: (aBlock value: each)].
        ^results
    ]

    matchesIn: aString do: aBlock [
        "The block may ask the matcher for the subexpressions of each match."
        self boundsIn: aString do: [:start :stop | aBlock value: (self subexpression: 1)]
    ]

    matchingRangesIn: aString [
        "('b+' asRegex matchingRangesIn: 'abbcb') asArray >>> {2 to: 3. 5 to: 5}"
        | ranges |
        ranges := OrderedCollection new.
        self boundsIn: aString do: [:start :stop | ranges add: (start + 1 to: stop)].
        ^ranges
    ]

    matchesOnStream: aStream [ ^self matchesIn: aStream upToEnd ]
    matchesOnStream: aStream collect: aBlock [ ^self matchesIn: aStream upToEnd collect: aBlock ]
    matchesOnStream: aStream do: aBlock [ self matchesIn: aStream upToEnd do: aBlock ]

    "Replacing"

    copy: aString replacingMatchesWith: replacement [
        ^self copy: aString translatingMatchesUsing: [:each | replacement]
    ]

    copy: aString translatingMatchesUsing: aBlock [
        "('\d+' asRegex copy: 'a12' translatingMatchesUsing: [:each | each reversed]) >>> 'a21'"
        ^String streamContents: [:copy | | copied |
            copied := 0.
            self boundsIn: aString do: [:start :stop |
                copy nextPutAll: (aString copyFrom: copied + 1 to: start).
                copy nextPutAll: (aBlock value: (self subexpression: 1)).
                copied := stop].
            copy nextPutAll: (aString copyFrom: copied + 1 to: aString size)]
    ]

    copyStream: input to: output replacingMatchesWith: aString [
        output nextPutAll: (self copy: input upToEnd replacingMatchesWith: aString)
    ]

    copyStream: input to: output translatingMatchesUsing: aBlock [
        output nextPutAll: (self copy: input upToEnd translatingMatchesUsing: aBlock)
    ]

    "Splitting"

    split: aString [
        "(' *, *' asRegex split: 'a , b,,c') asArray >>> #('a' 'b' '' 'c')"
        | pieces |
        pieces := OrderedCollection new.
        self split: aString do: [:each | pieces add: each].
        ^pieces
    ]

    split: aString do: aBlock [
        self split: aString indicesDo: [:first :last |
            aBlock value: (aString copyFrom: first to: last)]
    ]

    split: aString indicesDo: aBlock [
        | first |
        first := 1.
        self boundsIn: aString do: [:start :stop |
            aBlock value: first value: start.
            first := stop + 1].
        aBlock value: first value: aString size
    ]

    "Private"

    lookAt: aString [
        stream := nil.
        ^subject := RxSubject on: aString for: program pattern
    ]

    found: positionsOrNil [
        positions := positionsOrNil.
        ^positions notNil
    ]

    boundsIn: aString do: aBlock [
        "The block may use this matcher on another string, so the loop keeps its own state."
        | text next match |
        text := self lookAt: aString.
        next := 0.
        [next <= aString size and: [(match := program search: text from: next) notNil]] whileTrue: [
            stream := nil.
            subject := text.
            positions := match.
            next := (match at: 2) max: (match at: 1) + 1.
            aBlock value: (match at: 1) value: (match at: 2)].
        positions := nil
    ]

    advance: aStream by: aBlock [
        "A scanner asks about the same ReadStream again and again, so its text is prepared once.
         A stream that cannot go back by characters is read to its end."
        (aStream isKindOf: PositionableStream) ifFalse: [
            ^self advance: aStream upToEnd readStream by: aBlock].
        (aStream == stream and: [aStream isKindOf: ReadStream]) ifFalse: [
            self lookAt: aStream contents.
            stream := aStream].
        (self found: (aBlock value: aStream position)) ifFalse: [^false].
        aStream position: self position.
        ^true
    ]

    boundary: slot of: index [
        (index between: 1 and: self subexpressionCount) ifFalse: [
            ^RegexMatchingError signal: 'There is no subexpression ', index printString, ' in ',
                program pattern source printString, ', which has ',
                self subexpressionCount printString].
        ^positions ifNotNil: [positions at: slot]
    ]

    noneOrOne: anObject [ ^anObject ifNil: [#()] ifNotNil: [{anObject}] ]
]
