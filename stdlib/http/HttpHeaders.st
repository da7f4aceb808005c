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

    HttpHeaders class >> tidyLines: byteArrays [
        "Answer a text for fromLines:, from lines that nobody has checked. Most need no mending."
        ^String streamContents: [:out |
            byteArrays do: [:bytes | | line colon |
                line := bytes utf8DecodedOrNil ifNil: [^self mendLines: byteArrays].
                (line matchesRegex: '[-0-9A-Za-z]+\: [!-~]([ -~]*[!-~])?')
                    ifFalse: [^self mendLines: byteArrays].
                colon := line indexOf: $: startingAt: 1.
                out nextPutAll: (line first: colon); nextPutAll: (line allButFirst: colon + 1); lf]]
    ]

    HttpHeaders class >> mendLines: byteArrays [
        "One that is indented goes on from the one before, and one with no proper name is left out."
        | decoder isKept |
        decoder := ZnCharacterEncoder utf8 beLenient.
        isKept := false.
        ^String streamContents: [:out |
            byteArrays do: [:bytes | | line name |
                line := decoder decodeBytes: (self blankControlsIn: bytes).
                name := (line copyUpTo: $:) trimBoth.
                (isKept and: [line notEmpty and: [line first isSeparator]])
                    ifTrue: [line trimBoth ifNotEmpty: [:more | out skip: -1; space; nextPutAll: more; lf]]
                    ifFalse: [
                        isKept := (line includes: $:) and: [self isToken: name].
                        isKept ifTrue: [out << name << ':' << (line copyAfter: $:) trimBoth; lf]]]]
    ]

    HttpHeaders class >> blankControlsIn: bytes [
        1 to: bytes size do: [:index | | byte |
            byte := bytes at: index.
            (byte < 32 ifTrue: [byte ~= 9] ifFalse: [byte = 127]) ifTrue: [bytes at: index put: 32]].
        ^bytes
    ]

    HttpHeaders class >> includeCompression: codings [
        "Some servers put other things in these fields, such as none or UTF-8."
        ^codings anySatisfy: [:each |
            #('gzip' 'x-gzip' 'deflate' 'br' 'zstd' 'compress' 'x-compress') includes: each]
    ]

    HttpHeaders class >> numberIn: aString base: base [
        "Answer nil unless it has only digits, and few enough for a length.

         (HttpHeaders numberIn: 'fF' base: 16) >>> 255
         (HttpHeaders numberIn: '+1' base: 10) >>> nil"
        (aString size between: 1 and: 32) ifFalse: [^nil].
        ^aString inject: 0 into: [:number :each | | digit |
            digit := each hexDigitValue ifNil: [^nil].
            digit < base ifFalse: [^nil].
            number * base + digit]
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
                    and: [('"(),/:;<=>?@[\]{}' indexOf: each startingAt: 1) = 0]]]]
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
        "Answer the value, or the values joined as one field would list them. Nothing can join those
         of Set-Cookie, so this answers its first: see allAt:."
        | values |
        values := self allAt: name.
        values isEmpty ifTrue: [^aBlock value].
        (values size = 1 or: [name sameAs: 'Set-Cookie']) ifTrue: [^values first].
        ^((name sameAs: 'Cookie') ifTrue: ['; '] ifFalse: [', ']) join: values
    ]

    tokensAt: name [
        "Answer the members of a list, in lower case.

         (HttpHeaders new at: 'Connection' put: 'TE, Close'; tokensAt: 'connection') >>> #('te' 'close')"
        ^((self at: name ifAbsent: [^#()]) asLowercase substrings: ',') asArray
            collect: [:each | each trimBoth]
            thenReject: [:each | each isEmpty]
    ]

    allAt: name [
        ^fields select: [:each | self is: each named: name] thenCollect: [:each | each value]
    ]

    includesKey: name [ ^fields anySatisfy: [:each | self is: each named: name] ]

    keys [ ^fields collect: [:each | each key] ]

    size [ ^fields size ]

    keysAndValuesDo: aBlock [ fields do: [:each | aBlock value: each key value: each value] ]

    asDictionary [
        "The names are in lower case. Several Set-Cookie fields make an Array."
        | all cookies |
        all := Dictionary new.
        self keys do: [:each | all at: each asLowercase ifAbsentPut: [self at: each]].
        cookies := self allAt: 'Set-Cookie'.
        cookies size > 1 ifTrue: [all at: 'set-cookie' put: cookies].
        ^all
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
        self contentFieldsDo: [:name :value | aStream nextPutAll: name; nextPutAll: ': '; nextPutAll: value; crlf]
    ]

    contentFieldsDo: aBlock [
        "Leave out the fields that say where a message ends: only its sender can know them."
        fields do: [:each | (self isFraming: each) ifFalse: [aBlock value: each key value: each value]]
    ]

    printOn: aStream [ aStream nextPutAll: 'HttpHeaders '; print: fields ]

    "Private"

    setFields: associations [ fields := associations ]

    is: field named: name [ ^field key size = name size and: [field key sameAs: name] ]

    isFraming: field [
        ^#('Content-Length' 'Transfer-Encoding' 'Connection')
            anySatisfy: [:each | self is: field named: each]
    ]

    holdsDate: name [
        ^#('date' 'expires' 'last-modified' 'retry-after' 'if-modified-since' 'if-unmodified-since'
           'if-range') includes: name asLowercase
    ]

    fieldNamed: name value: value [
        | text |
        (self class isToken: name) ifFalse: [
            ^InvalidArgument signal: name briefDescription , ' cannot be the name of a header'].
        value ifNil: [^InvalidArgument signal: 'The header ' , name , ' needs a value, not nil'].
        text := ((value isKindOf: DateAndTime) and: [self holdsDate: name])
            ifTrue: [HttpDate format: value]
            ifFalse: [self class checkedValue: value].
        ((name sameAs: 'Location') or: [name sameAs: 'Content-Location'])
            ifTrue: [text := HttpAddress encode: text].
        ^self class field: (String withAll: name) value: text
    ]
]
