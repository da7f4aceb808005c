Unicode extend [
    Unicode class >> isNonCharacter: aCharacter [
        ^(aCharacter codePoint between: 16rFDD0 and: 16rFDEF) or: [(aCharacter codePoint bitAnd: 16rFFFE) = 16rFFFE]
    ]
]
