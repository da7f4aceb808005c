String extend [
    "Templates"

    format: values [
        "Put the text of a value in place of each index or key in braces. A backslash escapes
         a brace or a backslash, and otherwise stands for itself.

         ('{1} + {1} = {2}' format: #(2 4)) >>> '2 + 2 = 4'
         ('\{{name}}' format: {#name -> 'Ada'} asDictionary) >>> '{Ada}'"
        | input out |
        input := ReadStream on: self.
        out := WriteStream on: (String new: self size * 2).
        [ input atEnd ] whileFalse: [
            | each |
            each := input next.
            each == ${
                ifTrue: [ out nextPutAll: (values at: (self formatKeyFrom: input)) asString ]
                ifFalse: [
                    (each == $\ and: [ '{}\' includes: input peek ]) ifTrue: [ each := input next ].
                    out nextPut: each ] ].
        ^out contents
    ]

    expandMacrosWithArguments: values [
        "<1s> is the text of the first value, <1p> its printString, and <1?yes:no> a choice by it.
         <n> is a newline, <r> a CR, <l> an LF and <t> a tab. A percent sign escapes.

         ('<1p> leg<2?s:>' expandMacrosWithArguments: #(4 true)) >>> '4 legs'"
        | input |
        input := self readStream.
        ^String streamContents: [ :out |
            input do: [ :each |
                each == $<
                    ifTrue: [ out nextPutAll: ((input upTo: $>) asMacroWith: values) ]
                    ifFalse: [
                        each == $%
                            ifTrue: [ out nextPutAll: (input next: 1) ]
                            ifFalse: [ out nextPut: each ] ] ] ]
    ]

    expandMacros [ ^self expandMacrosWithArguments: #() ]
    expandMacrosWith: first [ ^self expandMacrosWithArguments: {first} ]
    expandMacrosWith: first with: second [ ^self expandMacrosWithArguments: {first. second} ]

    expandMacrosWith: first with: second with: third [
        ^self expandMacrosWithArguments: {first. second. third}
    ]

    expandMacrosWith: first with: second with: third with: fourth [
        ^self expandMacrosWithArguments: {first. second. third. fourth}
    ]

    "Escaping"

    translated [ "There are no tables of translations, so every text stands for itself." ^self ]

    asHTMLString [
        "Escape me for the text of an element, or for an attribute's value in either quotes.

         'a < b & c' asHTMLString >>> 'a &lt; b &amp; c'"
        ^String new: self size streamContents: [ :out |
            self do: [ :each |
                | index |
                index := '<>&"''' indexOf: each.
                index = 0
                    ifTrue: [ out nextPut: each ]
                    ifFalse: [
                        out nextPutAll: (#('&lt;' '&gt;' '&amp;' '&quot;' '&#39;') at: index) ] ] ]
    ]

    asHex [ ^'' join: (self asArray collect: [ :each | each hex ]) ]

    "Numbers in text"

    initialIntegerOrNil [
        "'42nd' initialIntegerOrNil >>> 42"
        ^self startsWithDigit ifTrue: [ (self readStream nextWhile: #isDigit) decimalValue ]
    ]

    stemAndNumericSuffix [
        "'route66' stemAndNumericSuffix >>> #('route' 66)"
        | stemSize |
        stemSize := (self lastIndexFailing: [ :each | each isDigit ]) max: (self size min: 1).
        ^{self first: stemSize. (self allButFirst: stemSize) decimalValue}
    ]

    numericSuffix [ ^self stemAndNumericSuffix last ]

    "Private"

    decimalValue [
        | value |
        value := 0.
        1 to: self size do: [ :index | value := value * 10 + (self at: index) digitValue ].
        ^value
    ]

    formatKeyFrom: input [
        | key |
        key := input upTo: $}.
        input peekBack == $} ifFalse: [
            ^self error: 'A { is never closed in ' , self briefDescription ,
                '; write \{ for a brace' ].
        ^key isAllDigits ifTrue: [ key decimalValue ] ifFalse: [ key ]
    ]

    asMacroWith: values [
        "I am what stood between the angle brackets."
        | input value kind |
        input := self readStream.
        self startsWithDigit ifFalse: [
            kind := 'nlrt' indexOf: (input next ifNil: [ $> ]) asLowercase.
            (kind > 0 and: [ input atEnd ]) ifFalse: [ ^self errorUnknownMacro ].
            ^String value: (#(10 10 13 9) at: kind) ].
        value := values at: (input nextWhile: #isDigit) decimalValue.
        kind := (input next: 1) asLowercase.
        (kind = '?' or: [ input atEnd ]) ifFalse: [ ^self errorUnknownMacro ].
        kind = 's' ifTrue: [ ^value asString ].
        kind = 'p' ifTrue: [ ^value fullPrintString ].
        kind = '?' ifFalse: [ ^self errorUnknownMacro ].
        ^value ifTrue: [ input upTo: $: ] ifFalse: [ input skipTo: $:; upToEnd ]
    ]

    errorUnknownMacro [ ^self error: 'Unknown macro <' , self , '>; write %< for a plain <' ]
]
