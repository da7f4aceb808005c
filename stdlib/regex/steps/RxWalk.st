Object subclass: RxWalk [
    "Takes RxSteps through one text, for any number of matches. They share a budget for the work that
     leads nowhere, which is in proportion to the text."
    | budget depth positions mustReachEnd |
    RxWalk class >> through: aString [ ^self basicNew setBudget: 16 * aString size + 2000 ]

    setBudget: anInteger [ budget := anInteger ]
    hasGivenUp [ ^budget < 0 ]

    positionsOf: first groups: count in: text from: position anchor: anchor [
        "Answer as RxProgram's primitive does, unless I then have given up."
        | start |
        positions := Array new: 2 * count + 2.
        mustReachEnd := anchor = 2.
        depth := 0.
        start := position.
        [start <= text size] whileTrue: [
            anchor = 0 ifTrue: [start := first firstPlaceIn: text from: start].
            (first match: text at: start in: self) ifTrue: [^positions at: 1 put: start; yourself].
            anchor = 0 ifFalse: [^nil].
            start := start + 1].
        ^nil
    ]

    "For the steps. All but the last two answer whether I give up"

    spend: work [ ^(budget := budget - work) < 0 ]

    descend [
        (depth := depth + 1) > 500 ifTrue: [budget := -1].
        ^budget < 0
    ]

    ascend [
        depth := depth - 1.
        ^self spend: 1
    ]

    note: position at: index [ (positions at: index) ifNil: [positions at: index put: position] ]

    endAt: position in: text [
        (mustReachEnd and: [position < text size]) ifTrue: [^false].
        positions at: 2 put: position.
        ^true
    ]
]
