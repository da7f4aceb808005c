Object subclass: Unicode [
    "Unicode's character properties, under the names that Pharo code asks for. A Character answers
     each question itself.

     (Unicode isLetter: $ж) >>> true"

    Unicode class >> categoryNames [
        "Answer the general categories, in the order of Character>>categoryNumber."
        ^#(#Cn #Lu #Ll #Lt #Lm #Lo #Mn #Mc #Me #Nd #Nl #No #Pc #Pd #Ps #Pe #Pi #Pf #Po
           #Sm #Sc #Sk #So #Zs #Zl #Zp #Cc #Cf #Cs #Co)
    ]

    Unicode class >> maxValue [ ^16r10FFFF ]
    Unicode class >> value: codePoint [ ^Character value: codePoint ]
    Unicode class >> charFromUnicode: codePoint [ ^Character value: codePoint ]

    "Converting"

    Unicode class >> toUppercase: aCharacter [ ^aCharacter asUppercase ]
    Unicode class >> toLowercase: aCharacter [ ^aCharacter asLowercase ]
    Unicode class >> toUppercaseString: aString [ ^aString asUppercase ]
    Unicode class >> toLowercaseString: aString [ ^aString asLowercase ]
    Unicode class >> toCasefoldString: aString [ ^aString asCaseFolded ]
    Unicode class >> digitValueOf: aCharacter [ ^aCharacter digitValue ]
    Unicode class >> generalCategoryOf: aCharacter [ ^aCharacter generalCategory ]

    "Testing"

    Unicode class >> isLetter: aCharacter [ ^aCharacter isLetter ]
    Unicode class >> isDigit: aCharacter [ ^aCharacter isDigit ]
    Unicode class >> isAlphaNumeric: aCharacter [ ^aCharacter isAlphaNumeric ]
    Unicode class >> isUppercase: aCharacter [ ^aCharacter isUppercase ]
    Unicode class >> isLowercase: aCharacter [ ^aCharacter isLowercase ]
    Unicode class >> isCasedLetter: aCharacter [ ^aCharacter isCasedLetter ]
    Unicode class >> isTitlecaseLetter: aCharacter [ ^aCharacter isTitlecaseLetter ]
    Unicode class >> isModifierLetter: aCharacter [ ^aCharacter isModifierLetter ]
    Unicode class >> isOtherLetter: aCharacter [ ^aCharacter isOtherLetter ]
    Unicode class >> isNonspacingMark: aCharacter [ ^aCharacter isNonspacingMark ]
    Unicode class >> isSpacingCombiningMark: aCharacter [ ^aCharacter isSpacingCombiningMark ]
    Unicode class >> isEnclosingMark: aCharacter [ ^aCharacter isEnclosingMark ]
    Unicode class >> isDecimalDigit: aCharacter [ ^aCharacter isDecimalDigit ]
    Unicode class >> isLetterNumber: aCharacter [ ^aCharacter isLetterNumber ]
    Unicode class >> isOtherNumber: aCharacter [ ^aCharacter isOtherNumber ]
    Unicode class >> isConnectorPunctuation: aCharacter [ ^aCharacter isConnectorPunctuation ]
    Unicode class >> isDashPunctuation: aCharacter [ ^aCharacter isDashPunctuation ]
    Unicode class >> isOpenPunctuation: aCharacter [ ^aCharacter isOpenPunctuation ]
    Unicode class >> isClosePunctuation: aCharacter [ ^aCharacter isClosePunctuation ]
    Unicode class >> isInitialQuote: aCharacter [ ^aCharacter isInitialQuote ]
    Unicode class >> isFinalQuote: aCharacter [ ^aCharacter isFinalQuote ]
    Unicode class >> isOtherPunctuation: aCharacter [ ^aCharacter isOtherPunctuation ]
    Unicode class >> isMathSymbol: aCharacter [ ^aCharacter isMathSymbol ]
    Unicode class >> isCurrencySymbol: aCharacter [ ^aCharacter isCurrencySymbol ]
    Unicode class >> isModifierSymbol: aCharacter [ ^aCharacter isModifierSymbol ]
    Unicode class >> isOtherSymbol: aCharacter [ ^aCharacter isOtherSymbol ]
    Unicode class >> isSpaceSeparator: aCharacter [ ^aCharacter isSpaceSeparator ]
    Unicode class >> isLineSeparator: aCharacter [ ^aCharacter isLineSeparator ]
    Unicode class >> isParagraphSeparator: aCharacter [ ^aCharacter isParagraphSeparator ]
    Unicode class >> isControlOther: aCharacter [ ^aCharacter isControlOther ]
    Unicode class >> isFormatOther: aCharacter [ ^aCharacter isFormatOther ]
    Unicode class >> isPrivateOther: aCharacter [ ^aCharacter isPrivateOther ]
    Unicode class >> isSurrogateOther: aCharacter [ ^aCharacter isSurrogateOther ]
]
