Character extend [
    "What Unicode says about a character"

    generalCategory [
        "$a generalCategory >>> #Ll
         $€ generalCategory >>> #Sc"
        ^Unicode categoryNames at: self categoryNumber + 1
    ]

    unicodeNotation [
        "$é unicodeNotation >>> 'U+00E9'"
        ^'U+' , ((self codePoint printStringBase: 16) padLeftTo: 4 with: $0)
    ]

    displayWidth [
        "Answer how many columns of a terminal I fill: 0, 1 or 2."
        <primitive: 'characterDisplayWidth'>
        ^self primitiveFailed
    ]

    characterSet [ ^Unicode ]

    "Groups of categories"

    isCasedLetter [ ^#(#Lu #Ll #Lt) includes: self generalCategory ]
    isMark [ ^self generalCategory first == $M ]
    isPunctuation [ ^self generalCategory first == $P ]

    "Single categories"

    isUnassigned [ ^self generalCategory == #Cn ]
    isTitlecaseLetter [ ^self generalCategory == #Lt ]
    isModifierLetter [ ^self generalCategory == #Lm ]
    isOtherLetter [ ^self generalCategory == #Lo ]
    isNonspacingMark [ ^self generalCategory == #Mn ]
    isSpacingCombiningMark [ ^self generalCategory == #Mc ]
    isEnclosingMark [ ^self generalCategory == #Me ]
    isDecimalDigit [ ^self generalCategory == #Nd ]
    isLetterNumber [ ^self generalCategory == #Nl ]
    isOtherNumber [ ^self generalCategory == #No ]
    isConnectorPunctuation [ ^self generalCategory == #Pc ]
    isDashPunctuation [ ^self generalCategory == #Pd ]
    isOpenPunctuation [ ^self generalCategory == #Ps ]
    isClosePunctuation [ ^self generalCategory == #Pe ]
    isInitialQuote [ ^self generalCategory == #Pi ]
    isFinalQuote [ ^self generalCategory == #Pf ]
    isOtherPunctuation [ ^self generalCategory == #Po ]
    isMathSymbol [ ^self generalCategory == #Sm ]
    isCurrencySymbol [ ^self generalCategory == #Sc ]
    isModifierSymbol [ ^self generalCategory == #Sk ]
    isOtherSymbol [ ^self generalCategory == #So ]
    isSpaceSeparator [ ^self generalCategory == #Zs ]
    isLineSeparator [ ^self generalCategory == #Zl ]
    isParagraphSeparator [ ^self generalCategory == #Zp ]
    isControlOther [ ^self generalCategory == #Cc ]
    isFormatOther [ ^self generalCategory == #Cf ]
    isSurrogate [ ^self generalCategory == #Cs ]
    isPrivateOther [ ^self generalCategory == #Co ]
    isSurrogateOther [ ^self isSurrogate ]

    "Private"

    categoryNumber [
        <primitive: 'characterCategory'>
        ^self primitiveFailed
    ]
]
