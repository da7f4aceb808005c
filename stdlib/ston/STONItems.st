Object subclass: STONItems [
    "What a stonOn: method fills, with add: for a list or at:put: for a map, before it is written."
    | items |

    initialize [ items := OrderedCollection new ]

    add: anObject [ ^items add: anObject ]
    addAll: aCollection [ ^items addAll: aCollection ]

    at: key put: value [
        items add: key -> value.
        ^value
    ]

    items [ ^items ]
]
