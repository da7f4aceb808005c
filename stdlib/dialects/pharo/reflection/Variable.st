Object subclass: Variable [
    "What Pharo's syntax trees bind names to. Its package for them defines the kinds."
    | name |

    Variable class >> named: aSymbol [ ^self new name: aSymbol ]

    name [ ^name ]
    name: aSymbol [ name := aSymbol ]
]
