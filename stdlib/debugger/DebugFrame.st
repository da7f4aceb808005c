Object subclass: DebugFrame [
    "One call of a stopped process. Only that process may evaluate in a live frame, or leave by it."
    | row isLive |

    DebugFrame class >> allFor: anExceptionOrNil limit: count [
        ^(self rowsFor: anExceptionOrNil limit: count) collect: [:each | self new setRow: each]
    ]

    DebugFrame class >> checked: code [
        "Answer the code, if it compiles."
        | block |
        block := OpalCompiler new blockFor: code receiver: nil arguments: #().
        ^block isString ifTrue: [DebugError signal: block trimRight] ifFalse: [code]
    ]

    DebugFrame class >> shorten: path [ ^path withoutPrefix: FileSystem workingDirectory fullName , '/' ]

    "Accessing"

    name [ ^row at: 2 ]

    receiver [ ^row at: 3 ]

    method [ ^CompiledMethod class: (row at: 4) selector: (row at: 5) definition: (row at: 6) ]

    path [ ^row at: 7 ]

    line [ ^row at: 8 ]

    column [ ^row at: 9 ]

    isBlock [ ^row at: 10 ]

    isLibrary [ ^row at: 11 ]

    isOfScript [ ^(row at: 4) isNil ]

    variables [
        "Answer an Array for each: its name, and its value unless it has none here."
        ^row at: 12
    ]

    scriptVariables [
        ^(row at: 13) reject: [:global | self variables anySatisfy: [:each | each first == global first]]
    ]

    variableNames [
        ^self variables , (DebugMirror fieldsOf: self receiver) , self scriptVariables collect: [:each | each first]
    ]

    fileText [ ^DebugMirror textOfFileOf: self method ]

    isOutdated [
        (self isBlock or: [self isOfScript]) ifTrue: [^false].
        ^((row at: 4) compiledMethodAt: (row at: 5) ifAbsent: [^false]) sourceCode ~= self method sourceCode
    ]

    printOn: aStream [
        aStream << self name << ' (' << (self class shorten: self path) << ':'; print: self line; << ')'
    ]

    "Evaluating"

    evaluate: code [
        "The code gets copies of the variables that it names, which are stored back when it is done."
        | words named values block |
        words := (self class checked: code) splitOn: [:each | (each isAlphaNumeric or: [each = $_]) not].
        named := self variables select: [:each | words includes: each first asString].
        values := named collect: [:each | each at: 2 ifAbsent: [DebugError signal: each first , ' has no value here']].
        block := CodeError check: (OpalCompiler new
            blockFor: (self wrap: code declaring: (named collect: [:each | each first]))
            receiver: self receiver
            arguments: #('debugValues')).
        ^[block value: values] ensure: [named with: values do: [:each :value | self assign: each to: value]]
    ]

    "Leaving"

    step: kind [ self step: (#(into library over through out) indexOf: kind) - 1 from: row first ]

    return: anObject [ [(self returnAt: row first value: anObject) valueAsCleanup] repeat ]

    restart [ [(self restartAt: row first) valueAsCleanup] repeat ]

    beDead [ isLive := false ]

    "Private"

    rowWithoutValues [ ^(row first: 11) at: 3 put: nil; at: 4 put: ((row at: 4) ifNotNil: [Object]); at: 6 put: nil; yourself ]

    setRow: anArray [
        row := anArray.
        isLive := true
    ]

    wrap: code declaring: names [
        ^String streamContents: [:out |
            out << '| ' << (' ' join: names) << ' | '.
            names withIndexDo: [:each :index | out << each << ' := debugValues at: '; print: index; << '. '].
            out << '^[' << code; lf; << '] ensure: ['.
            names withIndexDo: [:each :index | out << 'debugValues at: '; print: index; << ' put: '; << each; << '. '].
            out << ']']
    ]

    assign: variable to: value [
        variable last == value ifTrue: [^self].
        variable at: 2 put: value.
        (isLive and: [self assignAt: row first name: variable first value: value]) ifTrue: [
            DebugError signal: variable first
                , ' has changed in this frame only: blocks that were made before have their own copies']
    ]

    DebugFrame class >> rowsFor: anExceptionOrNil limit: count [ <primitive: 'debugFrames'> ^self primitiveFailed ]

    assignAt: offset name: aSymbol value: anObject [ <primitive: 'debugAssign'> ^self primitiveFailed ]

    step: number from: offset [ <primitive: 'debugStep'> ^self primitiveFailed ]

    returnAt: offset value: anObject [
        "This and the next answer a cleanup block while there is one to run, and then do not return."
        <primitive: 'debugReturn'>
        ^self primitiveFailed
    ]

    restartAt: offset [ <primitive: 'debugRestart'> ^self primitiveFailed ]
]
