Error subclass: CollectionIsEmpty [
    "An operation needed an element, and the collection had none.

     ([#() anyOne] on: CollectionIsEmpty do: [:error | error messageText]) >>> '#() is empty'"
    | collection |

    CollectionIsEmpty class >> signalWith: aCollection [ ^self new collection: aCollection; signal ]

    collection [ ^collection ]
    collection: aCollection [ collection := aCollection ]

    messageText [
        ^messageText ifNil: [
            (collection ifNil: ['The collection'] ifNotNil: [collection printString]) , ' is empty']
    ]
]
