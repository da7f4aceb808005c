Association subclass: FinalizationRegistryEntry [
    "An object that a FinalizationRegistry watches, and its finalizer."
    <shape: #ephemeron>
    | registry |

    registry: aRegistry [ registry := aRegistry ]
    mourn [ registry finalizeEntry: self ]
]
