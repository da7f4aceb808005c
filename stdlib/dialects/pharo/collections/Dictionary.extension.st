Dictionary extend [
    hasBindingThatBeginsWith: aString [ ^self keys anySatisfy: [:each | each beginsWith: aString] ]
    declare: key from: aDictionary [ (self includesKey: key) ifFalse: [self at: key put: (aDictionary removeKey: key ifAbsent: [nil])] ]
]
