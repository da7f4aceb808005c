Object subclass: SourceDefinition [
    "A class definition in a script. The script sends it #install when it gets that far."

    install [
        <hidden>
        SourceLoad current
            ifNil: [self installAlone]
            ifNotNil: [:load | load reach: self]
    ]

    installAlone [
        "In a main script, each definition takes effect where it stands."
        <hidden>
        <atomic>
        Smalltalk runSteps: self stepsToInstall
    ]

    stepsToInstall [
        <primitive: 'definitionInstall'>
        <hidden>
        ^self primitiveFailed
    ]
]
