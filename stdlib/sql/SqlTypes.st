Object subclass: SqlTypes [
    "Between objects and what a database holds. The VM sees to nil, Booleans, SmallIntegers, Floats,
     Strings and ByteArrays. The rest go as a type's number and a text: 0 is a long integer, 1 a
     Boolean, 2 a decimal, 3 a date, 4 a time, 5 a moment, and 6 a UUID."

    SqlTypes class >> parametersFrom: aCollection [
        <hidden>
        (aCollection isCollection and: [aCollection isSequenceable and: [aCollection isString not and: [aCollection isByteArray not]]])
            ifFalse: [^InvalidArgument signal: 'The parameters go in an Array, such as {id}, and are not ' , aCollection class nameWithArticle].
        ^aCollection asArray collect: [:each | self parameterFor: each]
    ]

    SqlTypes class >> objectFor: value type: type [
        "What does not fit its column, as SQLite allows, stays as it is."
        value ifNil: [^nil].
        type = 1 ifTrue: [^value == 1 or: [value == 0 ifTrue: [false] ifFalse: [^value]]].
        type = 2 ifTrue: [^self decimalFor: value].
        value isString ifFalse: [^value].
        ^[type = 3 ifTrue: [^Date fromString: value].
          type = 4 ifTrue: [^Time fromString: value].
          type = 5 ifTrue: [^DateAndTime readFrom: value defaultOffset: 0 seconds].
          UUID fromString: value]
            on: Error
            do: [:error | value]
    ]

    "Private"

    SqlTypes class >> parameterFor: object [
        <hidden>
        (object isNil or: [object class == SmallInteger or: [object isString or: [object isFloat]]]) ifTrue: [^object].
        (object == true or: [object == false or: [object class == ByteArray]]) ifTrue: [^object].
        object isCharacter ifTrue: [^object asString].
        object isInteger ifTrue: [
            ^{(object between: -1 << 63 and: 1 << 63 - 1) ifTrue: [0] ifFalse: [2]. object printString}].
        object isNumber ifTrue: [^{2. self textOfDecimal: object}].
        (object isKindOf: Date) ifTrue: [^{3. object yyyymmdd}].
        (object isKindOf: Time) ifTrue: [^{4. self textOfTime: object}].
        (object isKindOf: DateAndTime) ifTrue: [
            ^{5. object asUTC asDate yyyymmdd , ' ' , (self textOfTime: object asUTC asTime) , 'Z'}].
        (object isKindOf: UUID) ifTrue: [^{6. object asString}].
        ^InvalidArgument signal: 'A database has no type for ' , object class nameWithArticle
    ]

    SqlTypes class >> textOfTime: aTime [
        "All have one length, so that SQLite sorts them as it should."
        ^aTime format: 'HH:mm:ss.SSSSSSSSS'
    ]

    SqlTypes class >> textOfDecimal: aNumber [
        | exact places |
        exact := aNumber asFraction.
        places := (aNumber isKindOf: ScaledDecimal) ifTrue: [aNumber scale] ifFalse: [0].
        [(exact * (10 ** places)) isInteger] whileFalse: [
            (places := places + 1) > 1000 ifTrue: [
                ^InvalidArgument signal: 'A database holds decimals, and ' , exact briefDescription , ' has no end as one. Round it']].
        ^exact printShowingDecimalPlaces: places
    ]

    SqlTypes class >> decimalFor: value [
        | exact places |
        (value isFloat and: [value isFinite]) ifTrue: [
            exact := value asMinimalDecimalFraction.
            places := 0.
            [(exact * (10 ** places)) isInteger] whileFalse: [places := places + 1].
            ^places = 0 ifTrue: [exact] ifFalse: [exact asScaledDecimal: places]].
        (value isString and: [value matchesRegex: '-?\d+(\.\d+)?']) ifFalse: [^value].
        places := (value copyAfter: $.) size.
        exact := (value copyWithout: $.) asInteger.
        ^places = 0 ifTrue: [exact] ifFalse: [exact / (10 ** places) asScaledDecimal: places]
    ]
]
