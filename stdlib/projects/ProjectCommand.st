Object subclass: ProjectCommand [
    "What the commands do with a project. Each message has a folder, groups on a line each, and the
     name of a baseline or an empty String. It answers false once it has reported a failure."
    | top groups project |

    ProjectCommand class >> load: path groups: lines baseline: name [
        ^self for: path groups: lines baseline: name do: [:command | command load]
    ]

    ProjectCommand class >> test: path groups: lines baseline: name [
        ^self for: path groups: lines baseline: name do: [:command | command loadTests]
    ]

    ProjectCommand class >> pin: path groups: lines baseline: name [
        ^self for: path groups: lines baseline: name do: [:command | command pinIn: (ProjectLock in: path asFileReference)]
    ]

    ProjectCommand class >> update: path groups: lines baseline: name [
        ^self for: path groups: lines baseline: name do: [:command | command pinIn: (ProjectLock emptyIn: path asFileReference)]
    ]

    ProjectCommand class >> foldersToBundle: path groups: lines baseline: name [
        ^self for: path groups: lines baseline: name do: [:command | command foldersToBundle]
    ]

    load [
        project ifNil: [^Project loadPlainly: top].
        (ProjectPlan for: project groups: groups pins: (ProjectLock in: top)) load
    ]

    loadTests [
        "The tests of its dependencies are not asked for."
        project ifNil: [^Project loadPlainly: top].
        (ProjectPlan for: project groups: (groups ifEmpty: [project testGroups]) pins: (ProjectLock in: top))
            loadEachBy: [:step | step project == project ifTrue: [step run] ifFalse: [TestCommand leaveOutTestsOf: [step run] in: step folder]]
    ]

    pinIn: lock [
        project ifNil: [^ProjectError signal: top pathString , ' has no baseline'].
        ProjectPlan for: project groups: (groups ifEmpty: [#('default') , project testGroups]) pins: lock.
        lock save.
        lock used keys sorted do: [:name | | pin |
            pin := lock used at: name.
            Transcript showCr: ('{1}  {2}  {3}' format: {(pin at: 'commit') first: 10. name. ', ' join: (pin at: 'asked')})]
    ]

    foldersToBundle [
        "Answer two lines for each: its name in the bundle, and where it is."
        | lock plan cache wanted |
        project ifNil: [^''].
        lock := ProjectLock in: top.
        plan := ProjectPlan for: project groups: groups pins: lock.
        lock used ifNotEmpty: [lock save].
        cache := ProjectCache new folder fullName , '/'.
        wanted := (plan steps collect: [:each | each folder]) , (plan projects collect: [:each | each folderOf: 'BaselineOf' , each name])
            , (lock used values collect: [:each | (cache , (each at: 'commit') , '/.project') asFileReference]).
        ^String streamContents: [:out |
            wanted do: [:each |
                (each notNil and: [each exists and: [each fullName beginsWith: cache]]) ifTrue: [
                    out << ProjectCache bundledName << '/' << (each fullName withoutPrefix: cache); lf; << each fullName; lf]]]
    ]

    "Private"

    ProjectCommand class >> for: path groups: lines baseline: name do: aBlock [
        ^[aBlock value: (self new setTop: path asFileReference groups: lines lines baseline: (name ifEmpty: [nil]))]
            on: LoadError
            do: [:error |
                Smalltalk writeError: (error place ifNil: ['spyglass'] ifNotNil: [:place | place]) , ': ' , error messageText , String lf.
                false]
    ]

    setTop: aFolder groups: names baseline: name [
        top := aFolder.
        groups := names.
        project := Project in: top baseline: name
    ]
]
