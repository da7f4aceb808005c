Object subclass: HttpHeaders [
    "The header fields of a message, in order. Names are compared without regard to case, and one
     may occur several times. A field that could break out of its line is refused when it is added.

     (HttpHeaders new at: 'Vary' add: 'a'; at: 'Vary' add: 'b'; at: 'vary') >>> 'a, b'"
    | fields |

    HttpHeaders class >> fromLines: aString [
        "The lines are the parser's, which has checked them."
        ^self basicNew setFields: ((aString substrings: String lf) collect: [:each |
            self field: (each copyUpTo: $:) value: (each copyAfter: $:)]) asArray
    ]

    HttpHeaders class >> field: name value: value [
        "Once a field has been checked, nobody can change it."
        name beReadOnlyObject.
        value beReadOnlyObject.
        ^name -> value
    ]

    HttpHeaders class >> isToken: aString [
        "Answer whether this can be the name of a field, or of a method."
        ^aString isString and: [aString notEmpty and: [
            aString allSatisfy: [:each |
                (each codePoint between: 33 and: 126)
                    and: [('"(),/:;<=>?@[\]{}' includes: each) not]]]]
    ]

    HttpHeaders class >> checkedMethod: aString [
        (self isToken: aString) ifTrue: [^aString asString asUppercase].
        ^InvalidArgument signal: aString briefDescription , ' cannot be an HTTP method'
    ]

    HttpHeaders class >> checkedValue: anObject [
        "Answer a String of my own."
        | text |
        text := String withAll: anObject asString.
        text do: [:each |
            (self isFitForValue: each) ifFalse: [
                InvalidArgument signal: 'The value of a header may not hold ' , each printString]].
        ^text
    ]

    HttpHeaders class >> isFitForValue: aCharacter [
        aCharacter codePoint < 32 ifTrue: [^aCharacter == Character tab].
        ^aCharacter codePoint ~= 127 and: [aCharacter isSurrogate not]
    ]

    initialize [ fields := #() ]

    "Reading"

    at: name [ ^self at: name ifAbsent: [nil] ]

    at: name ifAbsent: aBlock [
        "Answer the value, or the values joined by commas."
        | values |
        values := self allAt: name.
        values isEmpty ifTrue: [^aBlock value].
        ^values size = 1 ifTrue: [values first] ifFalse: [', ' join: values]
    ]

    allAt: name [
        ^fields select: [:each | self is: each named: name] thenCollect: [:each | each value]
    ]

    includesKey: name [ ^fields anySatisfy: [:each | self is: each named: name] ]

    keys [ ^fields collect: [:each | each key] ]

    size [ ^fields size ]

    keysAndValuesDo: aBlock [ fields do: [:each | aBlock value: each key value: each value] ]

    asDictionary [
        "The names are in lower case."
        ^(self keys collect: [:each | each asLowercase -> (self at: each)]) asDictionary
    ]

    asJsonValue [ ^self asDictionary ]

    "Changing"

    at: name put: value [
        | field |
        field := self fieldNamed: name value: value.
        self removeKey: name.
        fields := fields copyWith: field.
        ^value
    ]

    at: name add: value [
        fields := fields copyWith: (self fieldNamed: name value: value).
        ^value
    ]

    removeKey: name [ fields := fields reject: [:each | self is: each named: name] ]

    "Printing"

    writeOn: aStream [
        "Leave out the fields that say where a message ends: only its sender can know them."
        fields do: [:each |
            (self isFraming: each) ifFalse: [
                aStream nextPutAll: each key; nextPutAll: ': '; nextPutAll: each value; crlf]]
    ]

    printOn: aStream [ aStream nextPutAll: 'HttpHeaders '; print: fields ]

    "Private"

    setFields: associations [ fields := associations ]

    is: field named: name [ ^field key size = name size and: [field key sameAs: name] ]

    isFraming: field [
        ^#('Content-Length' 'Transfer-Encoding' 'Connection')
            anySatisfy: [:each | self is: field named: each]
    ]

    fieldNamed: name value: value [
        (self class isToken: name) ifFalse: [
            ^InvalidArgument signal: name briefDescription , ' cannot be the name of a header'].
        ^self class field: (String withAll: name) value: (self class checkedValue: value)
    ]
]
