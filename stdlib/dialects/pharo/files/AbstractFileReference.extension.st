AbstractFileReference extend [
    isHidden [ ^self basename beginsWith: '.' ]
    asFileLocatorOrReference [ ^FileLocator fromPath: self asAbsolute resolve path ifNone: [self] ]
    openWritable: aBoolean [ ^FileHandle on: self resolve writable: aBoolean ]

    nextVersion [
        "Answer `a.2.txt` for `a.txt` if `a.1.txt` is the last that there is."
        | stem |
        self exists ifFalse: [^self].
        stem := self basename copyUpTo: $..
        ^self parent / (self parent nextNameFor: stem extension: self extension)
    ]

    nextNameFor: stem extension: extension [
        ^'.' join: {stem. ((self versionNumberFor: stem extension: extension) + 1) printString. extension}
    ]

    lastFileFor: stem extension: extension [
        | number |
        number := self versionNumberFor: stem extension: extension.
        ^number > 0 ifTrue: [self / ('.' join: {stem. number printString. extension})]
    ]

    versionNumberFor: stem extension: extension [
        ^self childNames inject: 0 into: [:most :name | | middle |
            middle := (name withoutPrefix: stem , '.') withoutSuffix: '.' , extension.
            (name size = (stem size + middle size + extension size + 2) and: [middle notEmpty and: [middle isAllDigits]])
                ifTrue: [most max: middle asInteger]
                ifFalse: [most]]
    ]
]
