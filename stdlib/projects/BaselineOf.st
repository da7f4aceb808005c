Object subclass: BaselineOf [
    "The superclass of the class in which a Pharo project lists its packages and what they need, in
     a method with the pragma <baseline>. That is given a BaselineSpec.

     (BaselineOf new project attributes includes: #'pharo13.x') >>> true"
    | project repositoryUrl |

    BaselineOf class >> isAbstract [ ^self == BaselineOf ]

    project [
        "Baselines ask it for the attributes, or tell it how to load."
        ^project ifNil: [project := BaselineSpec for: self]
    ]

    customProjectAttributes [ ^#() ]

    packageRepositoryURL [ ^repositoryUrl ]
    packageRepositoryURLForSpec: aSpec [ ^repositoryUrl ]

    "For a Project"

    specAt: url [
        | methods |
        repositoryUrl := url.
        methods := self class allMethods select: [:each | each numArgs = 1 and: [each hasPragmaNamed: #baseline]].
        methods isEmpty ifTrue: [^ProjectError signal: self class name , ' has no method with the pragma <baseline>'].
        ^self perform: methods first selector with: self project; project
    ]
]
