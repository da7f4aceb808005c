Association subclass: WeakKeyAssociation [
    "An association that lets go of its key and value once nothing else refers to the key."
    <shape: #ephemeron>
    | expired |

    isExpired [ ^expired == true ]

    mourn [
        "The new key equals no other, so no search finds this entry again."
        expired := true.
        self key: Object new value: nil
    ]
]
