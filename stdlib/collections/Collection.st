Object subclass: Collection [
    "A group of objects. A subclass that defines do: gets all the enumerating, testing and
     converting. With add: it gets collect: and select:, and with remove:ifAbsent: all the removing.

     (#(1 2 3) inject: 0 into: [:sum :each | sum + each]) >>> 6"

    Collection class >> empty [ ^self new ]
    Collection class >> ofSize: size [ ^self new: size ]
    Collection class >> newFrom: aCollection [ ^self withAll: aCollection ]
    Collection class >> newFromArray: anArray [ ^self newFrom: anArray ]
    Collection class >> withAll: aCollection [ ^self new addAll: aCollection; yourself ]
    Collection class >> with: a [ ^self new add: a; yourself ]
    Collection class >> with: a with: b [ ^self new add: a; add: b; yourself ]
    Collection class >> with: a with: b with: c [ ^self new add: a; add: b; add: c; yourself ]

    Collection class >> with: a with: b with: c with: d [
        ^(self with: a with: b with: c) add: d; yourself
    ]

    Collection class >> with: a with: b with: c with: d with: e [
        ^(self with: a with: b with: c) add: d; add: e; yourself
    ]

    Collection class >> with: a with: b with: c with: d with: e with: f [
        ^(self with: a with: b with: c) add: d; add: e; add: f; yourself
    ]

    "Accessing"

    size [ ^self inject: 0 into: [:count :each | count + 1] ]
    capacity [ ^self size ]

    anyOne [
        self do: [:each | ^each].
        ^self errorEmptyCollection
    ]

    any: count [ ^self groupOf: (self asSequence first: count) ]
    take: count [ ^self any: (count min: self size) ]
    contents [ ^self ]
    atRandom [ ^self atRandom: Collection randomForPicking ]
    atRandom: aGenerator [ ^self emptyCheck asArray atRandom: aGenerator ]

    Collection class >> randomForPicking [ ^SharedRandom globalGenerator ]

    "Testing"

    isCollection [ ^true ]
    isSequenceable [ ^false ]
    isEmpty [ ^self size = 0 ]
    notEmpty [ ^self isEmpty not ]
    isNotEmpty [ ^self isEmpty not ]
    isEmptyOrNil [ ^self isEmpty ]
    ifEmpty: aBlock [ ^self isEmpty ifTrue: [aBlock value] ifFalse: [self] ]
    ifNotEmpty: aBlock [ ^self isEmpty ifTrue: [self] ifFalse: [aBlock cull: self] ]
    ifNotEmpty: fullBlock ifEmpty: emptyBlock [ ^self ifEmpty: emptyBlock ifNotEmpty: fullBlock ]

    ifEmpty: emptyBlock ifNotEmpty: fullBlock [
        ^self isEmpty ifTrue: [emptyBlock value] ifFalse: [fullBlock cull: self]
    ]

    includes: anObject [ ^self anySatisfy: [:each | each = anObject] ]
    identityIncludes: anObject [ ^self anySatisfy: [:each | each == anObject] ]
    includesAllOf: aCollection [ ^self includesAll: aCollection ]
    includesAnyOf: aCollection [ ^self includesAny: aCollection ]
    contains: aBlock [ ^self anySatisfy: aBlock ]
    occurrencesOf: anObject [ ^self count: [:each | each = anObject] ]
    containsDuplicates [ ^self asSet size < self size ]

    includesAll: aCollection [
        | mine |
        mine := self forManySearches.
        ^aCollection allSatisfy: [:each | mine includes: each]
    ]

    includesAny: aCollection [
        | mine |
        mine := self forManySearches.
        ^aCollection anySatisfy: [:each | mine includes: each]
    ]

    includesSubstringAnywhere: aString [
        ^self flattened anySatisfy: [:each | each isString and: [each includesSubstring: aString]]
    ]

    "Adding and removing"

    add: anObject [ ^self subclassResponsibility ]

    add: anObject withOccurrences: count [
        1 to: count do: [:each | self add: anObject].
        ^anObject
    ]

    addAll: aCollection [
        (aCollection == self ifTrue: [self asArray] ifFalse: [aCollection])
            do: [:each | self add: each].
        ^aCollection
    ]

    addIfNotPresent: anObject [ ^self addIfNotPresent: anObject ifPresentDo: [] ]

    addIfNotPresent: anObject ifPresentDo: aBlock [
        (self includes: anObject) ifTrue: [aBlock value] ifFalse: [self add: anObject].
        ^anObject
    ]

    remove: anObject ifAbsent: aBlock [ ^self subclassResponsibility ]
    remove: anObject [ ^self remove: anObject ifAbsent: [self errorNotFound: anObject] ]
    removeAll [ self asArray do: [:each | self remove: each] ]
    removeAllSuchThat: aBlock [ (self asArray select: aBlock) do: [:each | self remove: each] ]

    removeDuplicates [
        | seen |
        seen := Set new.
        self removeAllSuchThat: [:each | (seen includes: each) or: [seen add: each. false]]
    ]

    removeAll: aCollection [
        aCollection == self ifTrue: [^self removeAll].
        ((self removesInBulk: aCollection)
            ifTrue: [(BulkRemoval from: self) removeAll: aCollection asArray]
            ifFalse: [aCollection]) do: [:each | self remove: each].
        ^aCollection
    ]

    removeAllFoundIn: aCollection [
        | rest |
        rest := aCollection asArray.
        (self removesInBulk: rest)
            ifTrue: [rest := (BulkRemoval from: self) removeAllFoundIn: rest].
        rest do: [:each | self remove: each ifAbsent: []].
        ^aCollection
    ]

    removesInBulk: aCollection [ ^false ]

    "Copying"

    copyEmpty [ ^self species new ]
    , aCollection [ ^self copy addAll: aCollection; yourself ]
    copyWith: anObject [ ^self copy add: anObject; yourself ]
    copyWithAll: aCollection [ ^self , aCollection ]
    copyWithout: anObject [ ^self reject: [:each | each = anObject] ]

    copyWithoutAll: aCollection [
        | unwanted |
        unwanted := aCollection forManySearches.
        ^self reject: [:each | unwanted includes: each]
    ]

    copyWithoutDuplicates [
        "Keep the first of each group of equal elements.

         #(1 2 1 3) copyWithoutDuplicates >>> #(1 2 3)"
        | seen |
        seen := Set new.
        ^self select: [:each | (seen includes: each) not and: [seen add: each. true]]
    ]

    "Set operations"

    union: aCollection [ ^(self , aCollection) copyWithoutDuplicates ]
    difference: aCollection [ ^(self copyWithoutAll: aCollection asSet) copyWithoutDuplicates ]
    | aCollection [ ^self union: aCollection ]
    & aCollection [ ^self intersection: aCollection ]
    \ aCollection [ ^self difference: aCollection ]

    intersection: aCollection [
        "(#(1 2 2 3) intersection: #(2 3 4)) >>> #(2 3)"
        | others |
        others := Set new.
        aCollection do: [:each | others add: each].
        ^(self select: [:each | others includes: each]) copyWithoutDuplicates
    ]

    "Comparing"

    hash [
        "Equal collections may enumerate in different orders, so the order must not count."
        ^self inject: self size into: [:hash :each | hash + each hash \\ 68719476731]
    ]

    keyedHashOfContents [
        ^(self inject: 0 into: [:sum :each | sum + each keyedHash]) basicKeyedHash
    ]

    "Printing"

    printOn: aStream [ self printNameOn: aStream; printElementsOn: aStream ]
    printNameOn: aStream [ super printOn: aStream ]

    printElementsOn: aStream [
        aStream nextPut: $(.
        self printOn: aStream delimiter: ' '.
        aStream nextPut: $)
    ]

    printOn: aStream delimiter: aString [
        self do: [:each | aStream print: each] separatedBy: [aStream nextPutAll: aString]
    ]

    storeOn: aStream [
        aStream nextPutAll: '(('; nextPutAll: self class name; space.
        self storeCreationOn: aStream.
        aStream nextPut: $).
        self storeAdditionsOn: aStream.
        aStream nextPutAll: (self isEmpty ifTrue: [')'] ifFalse: [' yourself)'])
    ]

    storeCreationOn: aStream [
        "Write the message to my class that makes an empty collection which behaves as I do."
        aStream nextPutAll: 'new'
    ]

    storeAdditionsOn: aStream [
        self do: [:each |
            aStream nextPutAll: ' add: '.
            each storeOn: aStream.
            aStream nextPut: $;]
    ]

    "Errors"

    emptyCheck [ self isEmpty ifTrue: [self errorEmptyCollection] ]
    errorEmptyCollection [ ^CollectionIsEmpty signalWith: self ]
    errorNotFound: anObject [ ^NotFound signalFor: anObject in: self ]
    errorOutOfBounds [ ^SubscriptOutOfBounds signal: 'An index is out of bounds' ]
    errorNotKeyed [ ^self error: 'The elements of ' , self class name , ' have no keys' ]
    errorSizeMismatch [ ^SizeMismatch signal ]
]
