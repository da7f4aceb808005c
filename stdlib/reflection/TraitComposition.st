Object subclass: TraitComposition [
    "The traits that a class is to use, such as `TSorted + (TPrintable - {#printOn:})`. Each term is
     an Array of a trait's name, the selectors left out, and pairs of new and old selectors."
    | terms |

    TraitComposition class >> of: aTrait [ ^self withTerms: {{aTrait name. #(). #()}} ]

    TraitComposition class >> withTerms: anArray [ ^self new setTerms: anArray ]

    terms [ ^terms ]

    asTraitComposition [ ^self ]

    + traits [ ^self class withTerms: terms , traits asTraitComposition terms ]

    - selectors [
        "Leave these out of the last trait."
        ^self addToLastTerm: selectors asArray at: 2
    ]

    @ aliases [
        "Take in methods of the last trait under other names too: {#newName -> #oldName}."
        ^self addToLastTerm: (aliases asArray collect: [:each | {each key. each value}]) at: 3
    ]

    "Private"

    setTerms: anArray [ terms := anArray ]

    addToLastTerm: additions at: index [
        | last |
        last := terms last copy.
        last at: index put: (last at: index) , additions.
        ^self class withTerms: (terms allButLast copyWith: last)
    ]
]
