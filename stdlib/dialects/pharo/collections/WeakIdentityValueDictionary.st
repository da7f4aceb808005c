WeakValueDictionary subclass: WeakIdentityValueDictionary [
    "A WeakValueDictionary whose keys are compared by identity."

    scanFor: key [ ^self scanFor: key hash: key identityHash ]
    entry: entry matches: key [ ^entry key == key ]
    keyAtValue: anObject ifAbsent: aBlock [ ^self keyAtIdentityValue: anObject ifAbsent: aBlock ]
]
