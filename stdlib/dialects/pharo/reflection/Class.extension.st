Class extend [
    Class class >> superclassOrder: classes [
        ^classes asOrderedCollection sorted: [:a :b | a allSuperclasses size <= b allSuperclasses size]
    ]
]
