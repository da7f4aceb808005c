DebugFrame subclass: RemoteFrame [
    "A frame of a process that is stopped in another isolate. Its values are fetched when they are
     wanted, as copies. One that cannot be copied comes as its description."
    | process index |

    RemoteFrame class >> like: aFrame at: anInteger in: aProcess [
        ^self basicNew setRow: aFrame rowWithoutValues; setProcess: aProcess index: anInteger; yourself
    ]

    RemoteFrame class >> portable: anObject [
        ^(IsolatePeer canCopy: anObject) ifTrue: [anObject] ifFalse: [DebugMirror describe: anObject]
    ]

    receiver [ ^self ask: [:frame | RemoteFrame portable: frame receiver] ]

    variables [ ^self ask: [:frame | RemoteFrame portableRows: frame variables] ]

    scriptVariables [ ^self ask: [:frame | RemoteFrame portableRows: frame scriptVariables] ]

    variableNames [ ^[self ask: [:frame | frame variableNames]] on: DebugError do: [#()] ]

    fileText [ ^self ask: [:frame | frame fileText] ]

    "Private"

    RemoteFrame class >> portableRows: rows [ ^rows collect: [:row | row collect: [:each | self portable: each]] ]

    setProcess: aProcess index: anInteger [
        process := aProcess.
        index := anInteger
    ]

    ask: aBlock [
        | own number |
        own := process.
        number := index.
        ^[(own isolate promise: [Debugger unwatched: [aBlock value: ((Debugger stopOf: own) frames at: number)]]) value]
            on: IsolateEnded
            do: [:error | DebugError signal: error messageText]
    ]
]
