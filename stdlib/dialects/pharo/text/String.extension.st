String extend [
    String class >> loremIpsum [
        "The printers' filler text."
        ^'Lorem ipsum dolor sit amet, consectetur adipisicing elit, sed do eiusmod tempor incididunt ut labore et dolore magna aliqua. '
            , 'Ut enim ad minim veniam, quis nostrud exercitation ullamco laboris nisi ut aliquip ex ea commodo consequat. '
            , 'Duis aute irure dolor in reprehenderit in voluptate velit esse cillum dolore eu fugiat nulla pariatur. '
            , 'Excepteur sint occaecat cupidatat non proident, sunt in culpa qui officia deserunt mollit anim id est laborum.'
    ]

    String class >> loremIpsum: count [
        "(String loremIpsum: 11) >>> 'Lorem ipsum'"
        ^((self loremIpsum , self cr , self cr) repeat: count // self loremIpsum size + 1) first: count
    ]

    findAnySubStr: delimiters startingAt: start [ ^self findAnySubstring: delimiters startingAt: start ]
    hasWideCharacterFrom: start to: stop [ ^(self indexOfWideCharacterFrom: start to: stop) > 0 ]
    indexOfWideCharacterFrom: start to: stop [ ^(start to: stop) detect: [:each | (self at: each) codePoint > 255] ifNone: [0] ]
    isPatternVariable [ ^self beginsWith: '`' ]
]
