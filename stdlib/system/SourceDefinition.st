Object subclass: SourceDefinition [
    "A class definition in a script. The script sends it #install when it gets that far."

    install [
        <hidden>
        Smalltalk runSteps: self stepsToInstall
    ]

    stepsToInstall [
        <primitive: 'definitionInstall'>
        <hidden>
        ^self primitiveFailed
    ]
]
