Object subclass: Model [
    "An object that keeps its dependents in a variable of its own, and not in the shared table."
    | dependents |

    postCopy [ dependents := nil ]

    "Private"

    myDependents [ ^dependents ]

    myDependents: anArrayOrNil [ dependents := anArrayOrNil ]
]
