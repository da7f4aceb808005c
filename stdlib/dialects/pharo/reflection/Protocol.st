Object subclass: Protocol [
    "A named group of one class's selectors.

     (Protocol named: #accessing) name >>> #accessing"
    | name methodSelectors owningClass |

    Protocol class >> named: aString [ ^self new setName: aString asSymbol ]
    Protocol class >> unclassified [ ^#'as yet unclassified' ]

    name [ ^name ]
    methodSelectors [ ^methodSelectors ]
    includesSelector: aSymbol [ ^methodSelectors includes: aSymbol ]
    isEmpty [ ^methodSelectors isEmpty ]
    size [ ^methodSelectors size ]
    isExtensionProtocol [ ^name beginsWith: '*' ]
    isUnclassifiedProtocol [ ^name == self class unclassified ]
    asString [ ^name asString ]

    setName: aSymbol [
        name := aSymbol.
        methodSelectors := IdentitySet new
    ]

    owningClass [ ^owningClass ]
    owningClass: aClass [ owningClass := aClass ]
]
