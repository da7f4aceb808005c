Array extend [
    "Changing identities"

    elementsForwardIdentityTo: anArray [
        "Make every reference to each element refer to its partner in anArray, in one collection."
        <primitive: 'becomeForward'>
        (anArray isArray and: [anArray size = self size])
            ifFalse: [^self error: 'become needs two Arrays of the same size'].
        ^self error: 'Immediate values, symbols and classes cannot become other objects'
    ]

    elementsExchangeIdentityWith: anArray [
        "Swap the references to each element with those to its partner in anArray."
        | originals replacements |
        originals := self , anArray.
        replacements := anArray , self collect: [:each | each clone].
        originals elementsForwardIdentityTo: replacements
    ]
]
