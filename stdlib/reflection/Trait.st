Class subclass: Trait [
    "A set of methods and variables that classes take in by naming it, whatever they inherit."

    isTrait [ ^true ]

    isClass [ ^false ]
]
