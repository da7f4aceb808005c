Object subclass: Properties [
    "What programs have attached to classes and methods, which have no variable for it."
    Table := nil.

    Properties class >> of: anObject [
        <atomic>
        ^(Table ifNil: [Table := Dictionary new]) at: anObject ifAbsentPut: [IdentityDictionary new]
    ]

    Properties class >> has: key for: anObject [
        <atomic>
        ^Table notNil and: [(Table at: anObject ifAbsent: [^false]) includesKey: key]
    ]
]
