Class subclass: Trait [
    "A set of methods and variables that classes take in by naming it, whatever they inherit.

         (Trait << #TGreeting) install compile: 'greet ^''hello'''.
         (Object << #Host) traits: TGreeting; install."

    Trait class >> << name [ ^ClassBuilder new beTrait; name: name; yourself ]

    Trait class >> named: name [ ^(self << name) install ]

    Trait class >> named: name uses: traits package: package [
        ^(self << name) traits: traits; package: package; install
    ]

    "Testing"

    isTrait [ ^true ]

    isClass [ ^false ]

    users [
        "Answer the classes and traits whose definitions name the receiver."
        ^Smalltalk globals allClassesAndTraits select: [:each | each traits includes: self]
    ]

    traitUsers [ ^self users ]

    "Composing"

    asTraitComposition [ ^TraitComposition of: self ]

    + traits [ ^self asTraitComposition + traits ]

    - selectors [ ^self asTraitComposition - selectors ]

    @ aliases [ ^self asTraitComposition @ aliases ]

    "Private"

    errorCannotInstantiate [
        <hidden>
        ^self error: self name asString , ' is a trait, and only a class that uses it has instances'
    ]
]
