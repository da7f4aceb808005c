Object subclass: ZnUrlQuery [
    "The query of a ZnUrl. `values` has each key's decoded value, or an Array of several, and a
     program may change it. `fields` has the key, the value and the text of each field as it came,
     so that what has not been changed prints in its own place and spelling."
    | values fields |

    initialize [
        values := OrderedDictionary new.
        fields := OrderedCollection new
    ]

    postCopy [
        values := values copy.
        fields := fields copy
    ]

    "Accessing"

    values [ ^values ]
    isAbsent [ "A lone ? is a query, though it has no values." ^self texts isEmpty ]

    at: key put: value [
        "A collection gives the key several values."
        ^values at: key asString put: ((self isSeveral: value)
            ifTrue: [value asArray collect: [:each | self textOf: each]]
            ifFalse: [self textOf: value])
    ]

    at: key add: value [
        (self listFor: value) do: [:each |
            self add: key asString value: (self textOf: each) spelled: nil]
    ]

    addField: text [
        "The text is still encoded. An empty field has no key."
        text isEmpty ifTrue: [^fields add: {nil. nil. text}].
        self
            add: (text copyUpTo: $=) urlDecoded
            value: ((text includes: $=) ifTrue: [(text copyAfter: $=) urlDecoded])
            spelled: (ZnUrlParser new spell: text)
    ]

    removeKey: key [
        values removeKey: key asString ifAbsent: [nil].
        fields := fields reject: [:each | each first = key asString]
    ]

    removeAll [
        values removeAll.
        fields removeAll
    ]

    "Enumerating and printing"

    keysAndValuesDo: aBlock [
        self fieldsDo: [:key :value :text | key ifNotNil: [aBlock value: key value: value]]
    ]

    printOn: aStream [ self texts ifNotEmpty: [:texts | aStream << '?' << ('&' join: texts)] ]

    "Private"

    add: key value: value spelled: text [
        values at: key put: ((values includesKey: key)
            ifTrue: [(self listFor: (values at: key)) copyWith: value]
            ifFalse: [value]).
        fields add: {key. value. text}
    ]

    fieldsDo: aBlock [
        "Each field takes the next value of its key. The values that are left over come last."
        | waiting |
        waiting := OrderedDictionary new.
        values keysAndValuesDo: [:key :value |
            waiting at: key put: (self listFor: value) readStream].
        fields do: [:field |
            field first ifNil: [aBlock valueWithArguments: field].
            waiting at: field first ifPresent: [:rest |
                rest atEnd ifFalse: [ | value |
                    value := rest next.
                    aBlock value: field first value: value
                        value: (value = field second ifTrue: [field last])]]].
        waiting keysAndValuesDo: [:key :rest |
            rest do: [:each | aBlock value: key value: each value: nil]]
    ]

    texts [
        ^Array streamContents: [:out |
            self fieldsDo: [:key :value :text |
                out nextPut: (text ifNil: [self textFor: key value: value])]]
    ]

    textFor: key value: value [
        value ifNil: [^self encode: key].
        ^(self encode: key) , '=' , (self encode: value)
    ]

    encode: anObject [ ^ZnUrlParser new encode: anObject asString keeping: ':@/?' ]
    isSeveral: value [ ^value isArray or: [value isKindOf: OrderedCollection] ]
    listFor: value [ ^(self isSeveral: value) ifTrue: [value asArray] ifFalse: [{value}] ]
    textOf: value [ ^value ifNotNil: [value asString] ]
]
