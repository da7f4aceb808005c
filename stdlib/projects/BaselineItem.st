Object subclass: BaselineItem [
    "A package, a group or another project, as a baseline declares it. What it requires is loaded
     before it, and what it includes, after."
    | name kind required included loads repository baselineName before after |

    BaselineItem class >> named: aString kind: aSymbol [ ^self new setName: aString kind: aSymbol ]

    BaselineItem class >> namesIn: oneOrSeveral [
        "(BaselineItem namesIn: #(Core 'Tests')) >>> #('Core' 'Tests')"
        oneOrSeveral ifNil: [^#()].
        ^oneOrSeveral isString ifTrue: [{oneOrSeveral asString}] ifFalse: [oneOrSeveral asArray flatCollect: [:each | self namesIn: each]]
    ]

    name [ ^name ]
    kind [ ^kind ]
    required [ ^required ]
    included [ ^included ]
    loads [ ^loads ]
    repository [ ^repository ]
    baselineName [ ^baselineName ]
    before [ ^before ]
    after [ ^after ]

    require: names [ required := required , (self class namesIn: names) ]
    include: names [ included := included , (self class namesIn: names) ]
    loads: names [ loads := names ]
    repository: url [ repository := url ]
    baselineName: aString [ baselineName := aString ]
    before: selector [ before := selector ]
    after: selector [ after := selector ]

    copyNamed: aString [ ^self copy rename: aString ]

    "Private"

    setName: aString kind: aSymbol [
        name := baselineName := aString.
        kind := aSymbol.
        required := included := loads := #()
    ]

    rename: aString [ name := aString ]
]
