Object subclass: ProjectPlan [
    "The packages and hooks that some groups of a project come to, in the order of loading. Making
     one fetches what it needs and runs baselines, so a dependency that is missing or in conflict
     is found before any package is loaded.

     A program has one project of each name. One that is loaded already stands for any later
     request of that name, which is how a user's own clone takes the place of a dependency."
    | root lock requests projects visited steps |
    Loaded := nil.

    ProjectPlan class >> for: aProject groups: names pins: aLock [ ^self new setRoot: aProject lock: aLock; planFor: names ]

    ProjectPlan class >> loaded [
        "Answer each Project that has been loaded, with the names of its steps."
        ^Loaded ifNil: [Loaded := IdentityDictionary new]
    ]

    steps [ ^steps ]
    projects [ ^projects values ]

    load [
        <hidden>
        self loadEachBy: [:step | step run]
    ]

    loadEachBy: aBlock [
        "The project that is asked for is loaded again, as any folder is."
        <hidden>
        self class loaded keysAndValuesRemove: [:project :done | project name = root name and: [project ~~ root]].
        steps do: [:each | | done |
            done := self class loaded at: each project ifAbsentPut: [Set new].
            (done includes: each key) ifFalse: [
                aBlock value: each.
                done add: each key]]
    ]

    "Private"

    setRoot: aProject lock: aLock [
        root := aProject.
        lock := aLock.
        requests := Dictionary new
    ]

    planFor: names [
        "A later request can change which version suits all, and then it starts again."
        projects := Dictionary new.
        self class loaded keysDo: [:each | projects at: each name put: each].
        projects at: root name put: root.
        visited := Set new.
        steps := OrderedCollection new.
        self visit: root loading: names for: 'the command' ifChanged: [^self planFor: names]
    ]

    visit: aProject loading: names for: asker ifChanged: restart [
        | isFirst |
        isFirst := self isNew: nil in: aProject.
        isFirst ifTrue: [self addHook: aProject spec whole before of: aProject spec whole in: aProject].
        (names ifEmpty: [#('default')]) do: [:each | self visitName: each in: aProject for: asker ifChanged: restart].
        steps removeAllSuchThat: [:each | each project == aProject and: [each isAfterWhole]].
        self addHook: aProject spec whole after of: aProject spec whole in: aProject
    ]

    isNew: name in: aProject [
        (visited includes: aProject -> name) ifTrue: [^false].
        visited add: aProject -> name.
        ^true
    ]

    visitName: name in: aProject for: asker ifChanged: restart [
        | item visit |
        (self isNew: name in: aProject) ifFalse: [^self].
        item := (aProject spec itemNamed: name) ifNil: [self standInFor: name in: aProject for: asker].
        visit := [:each | self visitName: each in: aProject for: name , ' of ' , aProject name ifChanged: restart].
        item required do: visit.
        self addHook: item before of: item in: aProject.
        item kind == #project ifTrue: [self visitDependency: item of: aProject ifChanged: restart].
        item kind == #package ifTrue: [
            steps add: (ProjectStep package: item of: aProject in: (self folderOf: item in: aProject for: asker ifChanged: restart))].
        self addHook: item after of: item in: aProject.
        item included do: visit
    ]

    standInFor: name in: aProject for: asker [
        | spec |
        spec := aProject spec.
        (#('default' 'ALL') includes: name) ifTrue: [
            ^(BaselineItem named: name kind: #group)
                require: (spec items reject: [:each | each kind == #group] thenCollect: [:each | each name]);
                yourself].
        (spec items detect: [:each | each name sameAs: name] ifNone: [nil]) ifNotNil: [:item |
            ^(BaselineItem named: name kind: #group) require: item name; yourself].
        spec whole included do: [:each | (spec itemNamed: each) ifNotNil: [:item | ^(item copyNamed: name) loads: {name}; yourself]].
        ^ProjectError signal: ('{1} has no package or group {2}, which {3} asks for. Its groups are {4}' format: {
            aProject name. name printString. asker.
            ', ' join: ((spec items select: [:each | each kind == #group] thenCollect: [:each | each name]) ifEmpty: [#('default')])})
    ]

    addHook: selector of: item in: aProject [
        selector ifNotNil: [steps add: (ProjectStep hook: selector of: item in: aProject)]
    ]

    visitDependency: item of: asker ifChanged: restart [
        | name project |
        name := item baselineName.
        (#('ston' 'sunit' 'zodiac') includes: name asLowercase) ifTrue: [^self].
        project := projects at: name ifAbsent: [nil].
        (project isNil or: [project ~~ root and: [(self class loaded includesKey: project) not]]) ifTrue: [ | sources |
            sources := self sourcesFor: name at: item repository of: asker ifChanged: restart.
            project := projects at: name ifAbsentPut: [
                Project named: name in: sources origin: ('{1}, where {2} asks for {3},' format: {item repository. asker name. name})]].
        self visit: project loading: item loads for: asker name ifChanged: restart
    ]

    folderOf: item in: aProject for: asker ifChanged: restart [
        | holder |
        holder := item repository ifNil: [aProject] ifNotNil: [:url |
            Project named: item name in: (self sourcesFor: item name at: url of: aProject ifChanged: restart) origin: url].
        ^(holder folderOf: item name) ifNil: [
            ProjectError signal: ('{1} has no package {2}, which {3} asks for' format: {holder folder pathString. item name. asker})]
    ]

    sourcesFor: name at: url of: asker ifChanged: restart [
        | request all before |
        url ifNil: [^asker folder].
        request := ProjectRequest for: name at: url by: asker.
        request isLocal ifTrue: [^request localFolder].
        all := requests at: name ifAbsentPut: [OrderedCollection new].
        before := all ifEmpty: [nil] ifNotEmpty: [lock commitFor: all].
        (all anySatisfy: [:each | each isSameAs: request]) ifFalse: [all add: request].
        (before isNil or: [before = (lock commitFor: all)]) ifFalse: [restart value].
        ^request sourcesAt: (lock commitFor: all)
    ]
]
