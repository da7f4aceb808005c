Object subclass: RxCharacterClass [
    "Spells Pharo's sets of characters as what goes between square brackets in re2, whose own
     \w, \d and [:alpha:] know only ASCII.

     (RxCharacterClass from: 97 to: 122) >>> '\x{61}-\x{7A}'"
    Predicates := nil.

    RxCharacterClass class >> literal: aCharacter [ ^self codePoint: aCharacter codePoint ]

    RxCharacterClass class >> codePoint: anInteger [
        ^'\x{', (anInteger printStringBase: 16), '}'
    ]

    RxCharacterClass class >> from: first to: last [
        ^(self codePoint: first), '-', (self codePoint: last)
    ]

    RxCharacterClass class >> escaped: aCharacter [
        "Answer the class that a backslash and this letter stand for, or nil."
        aCharacter = $d ifTrue: [^'\p{Nd}'].
        aCharacter = $D ifTrue: [^'\P{Nd}'].
        aCharacter = $s ifTrue: [^'\s'].
        aCharacter = $S ifTrue: [^'\S'].
        aCharacter = $w ifTrue: [^'\pL\p{Nd}_'].
        aCharacter = $W ifTrue: [^self nonWord].
        ^nil
    ]

    RxCharacterClass class >> nonWord [
        "Brackets do not nest, so inside them a complement has to be spelled out."
        ^'\pM\p{Nl}\p{No}\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\pS\pZ\pC',
            '\x{203F}\x{2040}\x{2054}\x{FE33}\x{FE34}\x{FE4D}-\x{FE4F}\x{FF3F}'
    ]

    RxCharacterClass class >> named: aString [
        "Answer the class written [:aString:], or nil."
        #('alpha' '\pL'  'alnum' '\pL\p{Nd}'  'digit' '\p{Nd}'  'xdigit' '0-9a-fA-F'
          'lower' '\p{Ll}'  'upper' '\p{Lu}'  'space' '\s'  'blank' '\t\p{Zs}'  'cntrl' '\p{Cc}'
          'graph' '\pL\pM\pN\pP\pS'  'print' '\pL\pM\pN\pP\pS\p{Zs}'  'punct' '\pP$+<=>\^`|~')
            pairsDo: [:name :members | name = aString ifTrue: [^members]].
        ^nil
    ]

    RxCharacterClass class >> satisfying: aSymbol [
        "Answer the characters that answer true to aSymbol. Each is asked, once."
        | members |
        Predicates ifNotNil: [Predicates at: aSymbol ifPresent: [:known | ^known]].
        members := (String streamContents: [:out | self writeRangesSatisfying: aSymbol on: out])
            ifEmpty: ['\P{Any}'].
        "Other processes may be reading the table, so it is replaced and not changed."
        Predicates := (Predicates ifNil: [Dictionary new]) copy at: aSymbol put: members; yourself.
        ^members
    ]

    RxCharacterClass class >> writeRangesSatisfying: aSymbol on: aStream [
        | first |
        0 to: 16r110000 do: [:code |
            (code < 16r110000 and: [((Character value: code) perform: aSymbol) == true])
                ifTrue: [first ifNil: [first := code]]
                ifFalse: [
                    first ifNotNil: [aStream nextPutAll: (self from: first to: code - 1)].
                    first := nil]]
    ]
]
