Class extend [
    "Making subclasses"

    << name [
        "Answer a ClassBuilder, to be told the rest and then to install."
        ^ClassBuilder new superclass: self; name: name; yourself
    ]

    newAnonymousSubclass [
        "Answer a subclass that no global names.

         Object newAnonymousSubclass superclass >>> Object"
        ^(ClassBuilder new superclass: self) build
    ]

    newSubclass [ ^self newAnonymousSubclass ]

    subclass: name [ ^(self << name) install ]

    subclass: name instanceVariableNames: slots [ ^(self << name) slots: slots; install ]

    subclass: name instanceVariableNames: slots classVariableNames: shared package: package [
        ^(self << name) slots: slots shared: shared pools: '' package: package; install
    ]

    subclass: name instanceVariableNames: slots classVariableNames: shared category: package [
        ^(self << name) slots: slots shared: shared pools: '' package: package; install
    ]

    subclass: name instanceVariableNames: slots classVariableNames: shared
            poolDictionaries: pools package: package [
        ^(self << name) slots: slots shared: shared pools: pools package: package; install
    ]

    subclass: name instanceVariableNames: slots classVariableNames: shared
            poolDictionaries: pools category: package [
        ^(self << name) slots: slots shared: shared pools: pools package: package; install
    ]

    subclass: name uses: traits instanceVariableNames: slots classVariableNames: shared
            package: package [
        ^(self << name)
            traits: traits;
            slots: slots shared: shared pools: '' package: package;
            install
    ]

    subclass: name uses: traits instanceVariableNames: slots classVariableNames: shared
            poolDictionaries: pools category: package [
        ^(self << name)
            traits: traits;
            slots: slots shared: shared pools: pools package: package;
            install
    ]

    "Making indexable subclasses"

    variableSubclass: name instanceVariableNames: slots classVariableNames: shared
            package: package [
        ^(self << name)
            shape: #pointer;
            slots: slots shared: shared pools: '' package: package;
            install
    ]

    variableSubclass: name instanceVariableNames: slots classVariableNames: shared
            poolDictionaries: pools category: package [
        ^(self << name)
            shape: #pointer;
            slots: slots shared: shared pools: pools package: package;
            install
    ]

    variableByteSubclass: name instanceVariableNames: slots classVariableNames: shared
            package: package [
        ^(self << name)
            shape: #byte;
            slots: slots shared: shared pools: '' package: package;
            install
    ]

    variableByteSubclass: name instanceVariableNames: slots classVariableNames: shared
            poolDictionaries: pools category: package [
        ^(self << name)
            shape: #byte;
            slots: slots shared: shared pools: pools package: package;
            install
    ]

    variableWordSubclass: name instanceVariableNames: slots classVariableNames: shared
            package: package [
        ^(self << name)
            shape: #word;
            slots: slots shared: shared pools: '' package: package;
            install
    ]

    variableWordSubclass: name instanceVariableNames: slots classVariableNames: shared
            poolDictionaries: pools category: package [
        ^(self << name)
            shape: #word;
            slots: slots shared: shared pools: pools package: package;
            install
    ]

    weakSubclass: name instanceVariableNames: slots classVariableNames: shared
            package: package [
        ^(self << name)
            shape: #weak;
            slots: slots shared: shared pools: '' package: package;
            install
    ]

    weakSubclass: name instanceVariableNames: slots classVariableNames: shared
            poolDictionaries: pools category: package [
        ^(self << name)
            shape: #weak;
            slots: slots shared: shared pools: pools package: package;
            install
    ]
]
