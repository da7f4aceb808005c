Object subclass: Behavior [
    "What a class and a metaclass have in common: instances, a superclass and methods. It has no
     instance variables, because all of that lives in the VM's class table.

     (SmallInteger inheritsFrom: Number) >>> true"

    "Making instances"

    new [ <hidden> ^self basicNew initialize ]

    new: size [ ^(self basicNew: size) initialize ]

    basicNew [
        "Answer an instance whose variables are all nil, without sending it initialize."
        <primitive: 'basicNew'>
        ^self errorCannotInstantiate
    ]

    basicNew: size [
        <primitive: 'basicNewSized'>
        self isVariable
            ifFalse: [^self error: self name , ' cannot have variable sized instances'].
        (size isInteger and: [size >= 0]) ifFalse: [
            ^PrimitiveFailed signal: 'The size of ' , self nameWithArticle
                , ' must be an Integer that is not negative, not ' , size briefDescription].
        size class == SmallInteger
            ifFalse: [^OutOfMemory signal: 'No room for ' , size printString , ' elements'].
        size > Pieces size ifTrue: [^Pieces newInstanceOf: self size: size].
        ^self errorCannotInstantiate
    ]

    primitiveNew: size [
        "As basicNew: for a small size, whatever a class overrides."
        <primitive: 'basicNewSized'>
        ^self errorCannotInstantiate
    ]

    newFrom: anObject [
        "Answer an instance with the elements of anObject, and the variables that both have."
        | instance |
        instance := self isVariable
            ifTrue: [self basicNew: anObject basicSize]
            ifFalse: [self basicNew].
        ^instance copySameFrom: anObject; yourself
    ]

    "Finding instances"

    allInstances [
        self == UndefinedObject ifTrue: [^{nil}].
        self == True ifTrue: [^{true}].
        ^self == False ifTrue: [{false}] ifFalse: [self instancesInHeap]
    ]

    allInstancesDo: aBlock [ self allInstances do: aBlock ]

    allSubInstances [ ^self withAllSubclasses flatCollect: [:each | each allInstances] as: Array ]

    allSubInstancesDo: aBlock [ self allSubInstances do: aBlock ]

    instanceCount [ ^self allInstances size ]

    someInstance [ ^self allInstances at: 1 ifAbsent: [nil] ]

    "Naming"

    name [ ^self basicName ifEmpty: [#AnonymousClass] ]

    basicName [
        <primitive: 'className'>
        ^self primitiveFailed
    ]

    nameWithArticle [
        "Array nameWithArticle >>> 'an Array'"
        ^(self name first isVowel ifTrue: ['an '] ifFalse: ['a ']) , self name
    ]

    printOn: aStream [ aStream nextPutAll: self name ]

    storeOn: aStream [ self printOn: aStream ]

    "Superclasses"

    superclass [
        <primitive: 'classSuperclass'>
        ^self primitiveFailed
    ]

    includesBehavior: aClass [
        "Answer whether the receiver is aClass, or inherits from it."
        <primitive: 'classIncludesBehavior'>
        ^false
    ]

    inheritsFrom: aClass [ ^self ~~ aClass and: [self includesBehavior: aClass] ]

    allSuperclassesDo: aBlock [ self superclass ifNotNil: [:up | up withAllSuperclassesDo: aBlock] ]

    withAllSuperclassesDo: aBlock [
        aBlock value: self.
        self allSuperclassesDo: aBlock
    ]

    allSuperclasses [
        "Answer the nearest first.

         Boolean allSuperclasses asArray >>> {Object. ProtoObject}"
        | classes |
        classes := OrderedCollection new.
        self allSuperclassesDo: [:each | classes add: each].
        ^classes
    ]

    withAllSuperclasses [ ^self allSuperclasses addFirst: self; yourself ]

    allSuperclassesIncluding: aClass [
        ^self allSuperclasses select: [:each | each includesBehavior: aClass]
    ]

    commonSuperclassWith: aClass [
        ^self withAllSuperclasses detect: [:each | aClass includesBehavior: each] ifNone: [nil]
    ]

    "Subclasses"

    subclasses [
        "Boolean subclasses asSet >>> (Set with: True with: False)"
        <primitive: 'classSubclasses'>
        ^self primitiveFailed
    ]

    hasSubclasses [ ^self subclasses notEmpty ]

    subclassesDo: aBlock [ self subclasses do: aBlock ]

    allSubclassesDo: aBlock [ self subclassesDo: [:each | each withAllSubclassesDo: aBlock] ]

    withAllSubclassesDo: aBlock [
        aBlock value: self.
        self allSubclassesDo: aBlock
    ]

    allSubclasses [
        "Answer each class before its own subclasses."
        | classes |
        classes := OrderedCollection new.
        self allSubclassesDo: [:each | classes add: each].
        ^classes
    ]

    withAllSubclasses [ ^self allSubclasses addFirst: self; yourself ]

    "The shape of instances"

    instSize [
        "Answer the number of named variables, inherited ones included.

         Association instSize >>> 2"
        <primitive: 'classInstSize'>
        ^self primitiveFailed
    ]

    shape [
        "Answer #fixed, or what the class says in its <shape:> pragma, or inherits.

         ByteArray shape >>> #byte"
        <primitive: 'classShape'>
        ^self primitiveFailed
    ]

    isFixed [ ^self shape == #fixed or: [self isEphemeronClass] ]

    isVariable [ ^self isFixed not ]

    isBytes [ ^self shape == #byte ]

    isWords [ ^self shape == #word ]

    isDoubleWords [ ^self shape == #doubleWord ]

    isBits [ ^self isBytes or: [self isWords or: [self isDoubleWords]] ]

    isPointers [ ^self isBits not ]

    isWeak [ ^self shape == #weak ]

    isEphemeronClass [ ^self shape == #ephemeron ]

    isImmediateClass [ ^{SmallInteger. SmallFloat64. Character} includes: self ]

    "The two sides"

    instanceSide [
        <primitive: 'classInstanceSide'>
        ^self primitiveFailed
    ]

    classSide [ ^self instanceSide class ]

    theNonMetaClass [ ^self instanceSide ]

    theMetaClass [ ^self classSide ]

    isMeta [ ^false ]

    isClassSide [ ^self isMeta ]

    isInstanceSide [ ^self isMeta not ]

    "Testing"

    isBehavior [ ^true ]

    isAbstract [
        "A class that is not meant to have instances overrides this."
        ^false
    ]

    "Private"

    errorCannotInstantiate [
        <hidden>
        ^self error: 'Only the VM makes instances of ' , self name
    ]

    instancesInHeap [
        <primitive: 'allInstances'>
        ^self primitiveFailed
    ]
]
