Object subclass: Project [
    "A folder of packages with a baseline, at one version. Its baseline is run, and not read."
    | name folder origin baseline spec |

    Project class >> load: path [
        "What `Smalltalk load:` does with a folder that has a .project."
        <hidden>
        self load: path groups: #()
    ]

    Project class >> load: path groups: names [
        <hidden>
        (self in: path asFileReference baseline: nil)
            ifNil: [self loadPlainly: path asFileReference]
            ifNotNil: [:project | (ProjectPlan for: project groups: names pins: (ProjectLock in: path asFileReference)) load]
    ]

    Project class >> loadPlainly: aFolder [
        <hidden>
        ^Smalltalk runSteps: (Smalltalk stepsToLoad: (self pathToLoad: aFolder) mayBeProject: false)
    ]

    Project class >> in: top baseline: wanted [
        "Answer the project of a clone, or nil if it has no baseline."
        | sources names |
        sources := self sourceFolderIn: top.
        names := (sources childNames select: [:each | (each beginsWith: 'BaselineOf') and: [(sources / each) isDirectory]])
            collect: [:each | (each withoutPrefix: 'BaselineOf') withoutSuffix: '.package'] as: Array.
        wanted ifNotNil: [^self named: (wanted withoutPrefix: 'BaselineOf') in: sources origin: top pathString].
        names isEmpty ifTrue: [^nil].
        ^self named: (self mainAmong: names sorted in: top) in: sources origin: top pathString
    ]

    Project class >> named: aString in: aFolder origin: text [ ^self basicNew setName: aString folder: aFolder origin: text ]

    Project class >> sourceFolderIn: top [
        | file settings sources |
        file := top / '.project'.
        file isFile ifFalse: [^top].
        settings := [STON fromString: file contents] on: STONReaderError do: [:error | nil].
        settings isDictionary ifFalse: [^ProjectError signal: file pathString , ' is no STON map, such as { ''srcDirectory'' : ''src'' }'].
        sources := (settings at: 'srcDirectory' ifAbsent: ['']) asString.
        sources := sources isEmpty ifTrue: [top] ifFalse: [top / sources].
        ^sources isDirectory ifTrue: [sources] ifFalse: [ProjectError signal: file pathString , ' names ' , sources pathString , ', which is no folder']
    ]

    name [ ^name ]
    folder [ ^folder ]
    origin [ ^origin ]
    baseline [ ^baseline ]

    spec [
        | className |
        spec ifNotNil: [^spec].
        className := 'BaselineOf' , name.
        Smalltalk removeClassNamed: className.
        self class loadPlainly: ((self folderOf: className) ifNil: [ProjectError signal: origin , ' has no package ' , className]).
        baseline := ((Smalltalk classNamed: className) ifNil: [ProjectError signal: origin , ' defines no class ' , className]) new.
        ^spec := baseline specAt: 'tonel://' , folder fullName
    ]

    specByHand [ ^spec := (baseline := BaselineOf new) project ]

    folderOf: package [ ^{folder / package. folder / (package , '.package')} detect: [:each | each isDirectory] ifNone: [nil] ]

    testGroups [
        "With no group for them, they are the packages that are named as tests, beside the default."
        | items |
        items := self spec items.
        ^items
            detect: [:each | each kind == #group and: [#('tests' 'test') includes: each name asLowercase]]
            ifFound: [:each | {each name}]
            ifNone: [
                #('default') , (items
                    select: [:each | each kind == #package and: [each name matchesRegex: '.*-Tests?(-.*)?']]
                    thenCollect: [:each | each name])]
    ]

    printOn: aStream [ aStream nextPutAll: name ]

    "Private"

    Project class >> pathToLoad: aFolder [
        "Errors then name files as the user named the project."
        ^aFolder isAbsolute ifTrue: [aFolder fullName] ifFalse: [aFolder path segments isEmpty ifTrue: ['.'] ifFalse: ['/' join: aFolder path segments]]
    ]

    Project class >> mainAmong: names in: top [
        "It is the one that is named as the folder is, or whose name starts all the others."
        | plain |
        plain := [:text | text asLowercase select: [:each | each isAlphaNumeric]].
        ^names detect: [:each | (plain value: each) = (plain value: top asAbsolute canonicalize basename)] ifNone: [
            (names allSatisfy: [:each | each beginsWith: names first]) ifTrue: [names first] ifFalse: [
                ProjectError signal: top pathString , ' has the baselines ' , (', ' join: names) , '. Choose one with --baseline']]
    ]

    setName: aString folder: aFolder origin: text [
        name := aString.
        folder := aFolder.
        origin := text
    ]
]
