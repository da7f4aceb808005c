Object subclass: RxMatcher [
    "A regular expression. Processes may share one.

     match: answers an RxMatch. Pharo's protocol answers a Boolean instead, and the matcher then
     remembers the last match, for each process apart. There subexpression 1 is the whole match, and
     the groups follow in the order of their opening parentheses. Positions count the characters
     before them, as a stream's do.

     ('\d+' asRegex matchesIn: '1, 22 and 333') asArray >>> #('1' '22' '333')
     ('(\w+)@(\w+)' asRegex search: 'to: ada@home'; subexpression: 3) >>> 'home'"
    | program owner ownersState |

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

    postCopy [
        | match |
        match := self lastMatch.
        owner := ownersState := nil.
        match ifNotNil: [self found: match]
    ]

    printOn: aStream [
        super printOn: aStream.
        program ifNotNil: [aStream nextPut: $(; print: program pattern source; nextPut: $)]
    ]

    "Matches as values, which leave the last match alone"

    match: aString [
        "Answer the first match anywhere in aString, or nil.

         ('\d+' asRegex match: 'a12') text >>> '12'"
        ^program search: (program subjectFor: aString) from: 0
    ]

    matchWhole: aString [
        "('\d+' asRegex matchWhole: 'a12') >>> nil"
        ^program matchAll: (program subjectFor: aString) from: 0
    ]

    allMatches: aString [
        "(('(\w)=' asRegex allMatches: 'a= b=') collect: [:each | each at: 1]) >>> #('a' 'b')"
        ^Array streamContents: [:all | program matchesIn: aString do: [:each | all nextPut: each]]
    ]

    "Matching a string"

    matches: aString [
        "Answer whether the whole of aString matches.

         ('a|ab' asRegex matches: 'ab') >>> true"
        ^self found: (self matchWhole: aString)
    ]

    matchesPrefix: aString [
        "('a+' asRegex matchesPrefix: 'aab') >>> true"
        ^self found: (program matchPrefix: (program subjectFor: aString) from: 0)
    ]

    search: aString [
        "Answer whether there is a match anywhere in aString."
        ^self found: (self match: aString)
    ]

    "Matching a stream, which is left after the match if there is one"

    matchesStream: aStream [
        ^self advance: aStream by: [:subject :start | program matchAll: subject from: start]
    ]

    matchesStreamPrefix: aStream [
        ^self advance: aStream by: [:subject :start | program matchPrefix: subject from: start]
    ]

    searchStream: aStream [
        ^self advance: aStream by: [:subject :start | program search: subject from: start]
    ]

    "This process's last match"

    lastMatch [ ^self state match ]
    lastResult [ ^self lastMatch notNil ]
    position [ ^self lastMatch ifNil: [0] ifNotNil: [:match | match endOfGroup: 0] ]
    subexpressionCount [ ^program pattern groupCount + 1 ]
    supportsSubexpressions [ ^true ]

    subexpression: index [
        "Answer nil if the group took no part in the match, and its last text if it repeated."
        ^self ask: #textOfGroup: about: index
    ]

    subexpressions: index [ ^self noneOrOne: (self subexpression: index) ]

    subBeginning: index [
        "As in Pharo, the answer is a collection.

         ('b+' asRegex search: 'abbc'; subBeginning: 1) first >>> 1"
        ^self noneOrOne: (self ask: #startOfGroup: about: index)
    ]

    subEnd: index [ ^self noneOrOne: (self ask: #endOfGroup: about: index) ]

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
        self boundsIn: aString do: [:start :stop | aBlock value: self lastMatch text]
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
        ^self copy: aString puttingForEachMatch: [replacement]
    ]

    copy: aString translatingMatchesUsing: aBlock [
        "('\d+' asRegex copy: 'a12' translatingMatchesUsing: [:each | each reversed]) >>> 'a21'"
        ^self copy: aString puttingForEachMatch: [aBlock value: self lastMatch text]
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

    state [
        "Most matchers serve one process, so the first to come keeps its state here. Any other has
         it among its own variables, which end with it, and which a Generator shares."
        <atomic>
        | locals |
        locals := Processor activeProcess locals.
        owner ifNil: [
            owner := locals.
            ownersState := RxMatcherState new].
        owner == locals ifTrue: [^ownersState].
        ^(locals at: RxMatcherState ifAbsentPut: [WeakIdentityKeyDictionary new])
            at: self ifAbsentPut: [RxMatcherState new]
    ]

    found: anRxMatchOrNil [
        self state match: anRxMatchOrNil.
        ^anRxMatchOrNil notNil
    ]

    boundsIn: aString do: aBlock [
        | state |
        state := self state.
        program matchesIn: aString do: [:each |
            state match: each.
            aBlock value: (each startOfGroup: 0) value: (each endOfGroup: 0)].
        state match: nil
    ]

    copy: aString puttingForEachMatch: aBlock [
        ^String streamContents: [:copy | | copied |
            copied := 0.
            self boundsIn: aString do: [:start :stop |
                copy next: start - copied putAll: aString startingAt: copied + 1.
                copy nextPutAll: aBlock value.
                copied := stop].
            copy next: aString size - copied putAll: aString startingAt: copied + 1]
    ]

    advance: aStream by: aBlock [
        "A stream that cannot go back by characters is read to its end."
        | subject |
        (aStream isKindOf: PositionableStream) ifFalse: [
            ^self advance: aStream upToEnd readStream by: aBlock].
        subject := self state subjectOf: aStream for: program.
        (self found: (aBlock value: subject value: aStream position)) ifFalse: [^false].
        aStream position: self position.
        ^true
    ]

    ask: selector about: index [
        (index between: 1 and: self subexpressionCount) ifFalse: [
            ^RegexMatchingError signal: 'There is no subexpression ', index printString, ' in ',
                program pattern source printString, ', which has ',
                self subexpressionCount printString].
        ^self lastMatch ifNotNil: [:match | match perform: selector with: index - 1]
    ]

    noneOrOne: anObject [ ^anObject ifNil: [#()] ifNotNil: [{anObject}] ]
]
