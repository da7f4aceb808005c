Object subclass: AttachedShell [
    "Does the tasks of a shell, of a debugger or of `spyglass attach`, in a process that has a console.
     Each takes a String and answers one. What must last from one to the next is in a ShellSession."

    AttachedShell class >> serve [
        <hidden>
        | answer |
        answer := ''.
        [(self takeTaskAfter: answer)
            ifNil: [^self]
            ifNotNil: [:task | answer := self perform: task first with: task last]] repeat
    ]

    "Tasks"

    AttachedShell class >> begin: role [ ^self session beginAs: role asSymbol ]

    AttachedShell class >> screen: size [ ^self session setScreen: size ]

    AttachedShell class >> evaluate: code [
        <hidden>
        ^(self session valueOf: code) abridgedPrintString withUnixLineEndings
    ]

    AttachedShell class >> time: code [
        "Answer the nanoseconds, a space, and the value."
        <hidden>
        ^self session time: code
    ]

    AttachedShell class >> load: path [
        <hidden>
        Smalltalk load: path.
        ^''
    ]

    AttachedShell class >> document: topic [ ^Documentation about: topic ]

    AttachedShell class >> complete: line [ ^Completer linesFor: line knowing: self session variableNames ]

    AttachedShell class >> inspect: code [
        <hidden>
        ^self session inspect: code
    ]

    AttachedShell class >> into: part [ ^self session inspectorDo: [:it | it into: part] ]

    AttachedShell class >> back: nothing [ ^self session inspectorDo: [:it | it back] ]

    AttachedShell class >> more: nothing [ ^self session inspectorDo: [:it | it more] ]

    AttachedShell class >> senders: selector [ ^CodeSearch sendersOf: selector ]

    AttachedShell class >> implementors: selector [ ^CodeSearch implementorsOf: selector ]

    AttachedShell class >> apropos: text [ ^CodeSearch apropos: text ]

    AttachedShell class >> debug: line [
        <hidden>
        ^self session commands answerTo: line
    ]

    AttachedShell class >> adapt: json [ ^self session adapter answerTo: json ]

    "Private"

    AttachedShell class >> session [ ^self keptSession ifNil: [ShellSession new] ]

    AttachedShell class >> keptSession [
        <primitive: 'attachSession'>
        ^self primitiveFailed
    ]

    AttachedShell class >> takeTaskAfter: answer [
        <primitive: 'attachTakeTask'>
        ^self primitiveFailed
    ]
]
