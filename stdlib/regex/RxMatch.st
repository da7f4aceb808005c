Object subclass: RxMatch [
    "One match of a regular expression. It never changes, so it may be kept or sent to any process.

     A group is found by its name, or by the place of its opening parenthesis, from 1. Group 0 is
     the whole match. One that took no part is nil, and one that repeated has its last text.

     (('(?<key>\w+)=(\d+)' asRegex match: 'a=1') at: #key) >>> 'a'
     ('(\w+)=(\d+)?' asRegex match: 'if a=') groups >>> #('a' nil)"
    | pattern text positions |

    RxMatch class >> of: anRxPattern in: aString at: anArray [
        "anArray has the positions before and after each group. The text is copied, since aString
         may change, and may be long."
        ^self new
            setPattern: anRxPattern
            text: (aString copyFrom: (anArray at: 1) + 1 to: (anArray at: 2)) asString
            positions: anArray
    ]

    setPattern: anRxPattern text: aString positions: anArray [
        pattern := anRxPattern.
        text := aString.
        positions := anArray
    ]

    "Texts"

    text [ ^text copy ]
    at: nameOrNumber [ ^self textOfGroup: (self numberOf: nameOrNumber) ]
    groups [ ^(Array new: pattern groupCount) fillByIndex: [:each | self textOfGroup: each] ]

    namedGroups [
        "('(?<n>\d)' asRegex match: '7') namedGroups >>> {#n -> '7'} asOrderedDictionary"
        | texts |
        texts := OrderedDictionary new.
        pattern groupNames withIndexDo: [:name :number |
            name ifNotNil: [texts at: name put: (self textOfGroup: number)]].
        ^texts
    ]

    subexpression: index [
        "In a matcher's numbering, where 1 is the whole match."
        ^self at: index - 1
    ]

    "Places"

    range [
        "('b+' asRegex match: 'abbc') range >>> (2 to: 3)"
        ^self rangeAt: 0
    ]

    rangeAt: nameOrNumber [
        | number |
        number := self numberOf: nameOrNumber.
        ^(self startOfGroup: number) ifNotNil: [:start | start + 1 to: (self endOfGroup: number)]
    ]

    "Comparing and printing"

    = other [ ^self class == other class and: [self essence = other essence] ]
    hash [ ^text hash ]

    printOn: aStream [
        super printOn: aStream.
        aStream nextPut: $(; print: text; nextPut: $)
    ]

    "Private"

    essence [ ^{pattern source. text. positions} ]
    startOfGroup: number [ ^positions at: 2 * number + 1 ]
    endOfGroup: number [ ^positions at: 2 * number + 2 ]

    textOfGroup: number [
        | offset |
        offset := positions at: 1.
        ^(self startOfGroup: number) ifNotNil: [:start |
            text copyFrom: start - offset + 1 to: (self endOfGroup: number) - offset]
    ]

    numberOf: key [
        (key isInteger and: [key between: 0 and: pattern groupCount]) ifTrue: [^key].
        (key isString and: [pattern groupNames includes: key]) ifTrue: [
            ^pattern groupNames indexOf: key].
        ^RegexMatchingError
            signal: 'There is no group ', key printString, ' in ', pattern source printString
    ]
]
