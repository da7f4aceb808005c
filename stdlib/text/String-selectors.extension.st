String extend [
    "Strings as the names of messages and variables"

    numArgs [
        "Answer how many arguments a message with this name takes, or -1 if none can have it.

         'at:put:' numArgs >>> 2
         '+' numArgs >>> 1
         'two words' numArgs >>> -1"
        | colons atWordStart |
        self isEmpty ifTrue: [ ^-1 ].
        self first isSpecial ifTrue: [
            ^(self allSatisfy: [ :each | each isSpecial ]) ifTrue: [ 1 ] ifFalse: [ -1 ] ].
        colons := 0.
        atWordStart := true.
        1 to: self size do: [ :index |
            | each |
            each := self at: index.
            each tokenish ifFalse: [ ^-1 ].
            (atWordStart and: [ each == $: or: [ each isDigit ] ]) ifTrue: [ ^-1 ].
            atWordStart := each == $:.
            atWordStart ifTrue: [ colons := colons + 1 ] ].
        ^(colons = 0 or: [ atWordStart ]) ifTrue: [ colons ] ifFalse: [ -1 ]
    ]

    isValidSelector [ ^self numArgs >= 0 ]
    isLiteralSymbol [ ^self isValidSelector ]
    isValidGlobalName [ ^self numArgs = 0 and: [ self first isUppercase ] ]

    keywords [
        "#at:put: keywords >>> #('at:' 'put:')
         #size keywords >>> #('size')"
        ^Array streamContents: [ :words |
            | start |
            start := 1.
            1 to: self size do: [ :index |
                ((self at: index) == $: or: [ index = self size ]) ifTrue: [
                    words nextPut: (self copyFrom: start to: index).
                    start := index + 1 ] ] ]
    ]

    asValidSelector [
        "'At (1): 2nd:' asValidSelector >>> #at1:v2nd:"
        | parts name |
        parts := (self select: [ :each | each isAscii and: [ each tokenish ] ]) substrings: ':'.
        name := ':' join: ((parts ifEmpty: [ #('') ]) collect: [ :each | each asLegalSelector ]).
        ^(self endsWithAColon ifTrue: [ name , ':' ] ifFalse: [ name ]) asSymbol
    ]

    asLegalSelector [
        | name |
        name := self select: [ :each | each isAlphaNumeric ].
        (name isEmpty or: [ name first isDigit ]) ifTrue: [ name := 'v' , name ].
        ^name uncapitalized
    ]

    asComment [
        "Answer me as a Smalltalk comment."
        ^'"' , (self copyReplaceAll: '"' with: '""') , '"'
    ]

    asUncommentedCode [ ^self withoutQuoting copyReplaceAll: '""' with: '"' ]
]
