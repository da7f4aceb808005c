Object subclass: ProjectStep [
    "Loading one package, or running one hook of a baseline."
    | project item folder selector |

    ProjectStep class >> package: anItem of: aProject in: aFolder [ ^self new setProject: aProject item: anItem folder: aFolder hook: nil ]
    ProjectStep class >> hook: aSymbol of: anItem in: aProject [ ^self new setProject: aProject item: anItem folder: nil hook: aSymbol asSymbol ]

    project [ ^project ]
    folder [ ^folder ]
    key [ ^item name -> selector ]
    isAfterWhole [ ^item kind == #whole and: [selector = item after] ]

    run [
        <hidden>
        folder ifNotNil: [^Project loadPlainly: folder].
        [project baseline perform: selector withArguments: ({nil. item} first: selector numArgs)]
            on: UndefinedVariable , KeyNotFound
            do: [:error | self excuse: error]
    ]

    "Private"

    setProject: aProject item: anItem folder: aFolder hook: aSymbol [
        project := aProject.
        item := anItem.
        folder := aFolder.
        selector := aSymbol
    ]

    excuse: anError [
        "Hooks often set up the tools of an image, such as Iceberg, which are not here."
        ((anError isKindOf: UndefinedVariable) or: [anError key isSymbol and: [anError key beginsWith: 'Ice']]) ifFalse: [^anError pass].
        Smalltalk writeError: ('warning: {1}>>{2} did not finish: {3}' format: {project baseline class name. selector. anError messageText}) , String lf
    ]
]
