Array extend [
    asTestMatrix [ ^ParametrizedTestMatrix new addCases: self ]

    elementsForwardIdentityTo: anArray copyHash: aBoolean [ self elementsForwardIdentityTo: anArray ]

    beReadOnlyLiteral [ self do: [:each | each beReadOnlyLiteral]; beReadOnlyObject ]
]
