Object subclass: BaselineSpec [
    "What a baseline is given, to note its packages, groups and dependencies. Inside a `with:` block
     the same object stands for the item that the block is about. What is said twice adds up."
    | baseline attributes items whole current |

    BaselineSpec class >> for: aBaseline [ ^self new setBaseline: aBaseline ]

    attributes [
        ^attributes ifNil: [
            attributes := #(common squeakCommon pharo #'pharo13.x' #'pharo13.0.x' unix linux) , baseline customProjectAttributes asArray]
    ]

    items [ ^items values ]
    itemNamed: name [ ^items at: name ifAbsent: [nil] ]

    whole [
        "Answer the item that has the hooks of the project itself."
        ^whole
    ]

    "Platforms"

    for: names do: aBlock [
        ((BaselineItem namesIn: names) anySatisfy: [:each | self attributes includes: each asSymbol]) ifTrue: [aBlock cull: self]
    ]

    project [ ^self ]

    "Items"

    package: name [ self item: name kind: #package ]
    package: name with: aBlock [ self describe: (self item: name kind: #package) by: aBlock ]
    package: name overrides: aBlock [ self removePackage: name; package: name with: aBlock ]

    group: name with: names [ (self item: name kind: #group) require: names ]
    group: name overrides: names [ self removeGroup: name; group: name with: names ]

    baseline: name [ self baseline: name with: nil ]
    baseline: name with: aBlock [ self describe: (self item: name kind: #project) by: aBlock ]
    configuration: name with: aBlock [ self baseline: name with: aBlock ]
    project: name [ self baseline: name ]
    project: name with: aBlock [ self baseline: name with: aBlock ]
    project: name overrides: aBlock [ self removeProject: name; project: name with: aBlock ]

    project: name copyFrom: original with: aBlock [
        | model |
        model := items at: original asString ifAbsent: [
            ProjectError signal: baseline class name , ' copies ' , original printString , ', which it has not declared'].
        self describe: (items at: name asString put: (model copyNamed: name asString)) by: aBlock
    ]

    removePackage: name [ items removeKey: name asString ifAbsent: [nil] ]
    removeGroup: name [ self removePackage: name ]
    removeProject: name [ self removePackage: name ]

    import: names [
        "Names that this baseline does not declare are then looked for in that project."
        whole include: names
    ]

    import: name provides: names [
        (BaselineItem namesIn: names) do: [:each | self project: each copyFrom: name with: [self loads: each]]
    ]

    "About the item, or outside one, the project"

    requires: names [ current require: names ]
    includes: names [ current include: names ]
    loads: names [ current loads: (BaselineItem namesIn: names) ]
    repository: url [ current repository: url asString ]
    repository: url username: user password: password [ self repository: url ]
    className: name [ current baselineName: (name asString withoutPrefix: 'BaselineOf') ]
    preLoadDoIt: selector [ current before: selector ]
    postLoadDoIt: selector [ current after: selector ]

    "What only an image or a Monticello repository has use for"

    author: text [ ]
    blessing: word [ ]
    description: text [ ]
    file: name [ ]
    loadType: word [ ]
    operator: word [ ]
    projectPackage: aBlock [ ]
    supplyingAnswers: pairs [ ]
    timestamp: text [ ]
    version: text [ ]
    versionString: text [ ]

    "Private"

    setBaseline: aBaseline [
        baseline := aBaseline.
        items := OrderedDictionary new.
        current := whole := BaselineItem named: aBaseline class name asString kind: #whole
    ]

    item: name kind: kind [
        | item |
        item := items at: name asString ifAbsentPut: [BaselineItem named: name asString kind: kind].
        ^item kind == kind ifTrue: [item] ifFalse: [
            ProjectError signal: ('{1} declares {2} as a {3} and as a {4}' format: {baseline class name. name asString. item kind. kind})]
    ]

    describe: item by: aBlock [
        "A String in place of the block is a Monticello version."
        | outer |
        aBlock isBlock ifFalse: [^self].
        outer := current.
        current := item.
        [aBlock cull: self] ensure: [current := outer]
    ]
]
