Object subclass: Behavior [
    "What a class and a metaclass have in common: instances, a superclass and methods. It has no
     instance variables, because all of that lives in the VM's class table.

     (SmallInteger inheritsFrom: Number) >>> true"

    "Making instances"

    new [ ^self basicNew initialize ]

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
        size > 16rFFFFFFFF
            ifTrue: [^OutOfMemory signal: 'No room for ' , size printString , ' elements'].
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
        <primitive: 'allInstances'>
        ^self primitiveFailed
    ]

    allInstancesDo: aBlock [ self allInstances do: aBlock ]

    allSubInstances [ ^self withAllSubclasses flatCollect: [:each | each allInstances] as: Array ]

    allSubInstancesDo: aBlock [ self allSubInstances do: aBlock ]

    instanceCount [ ^self allInstances size ]

    someInstance [ ^self allInstances at: 1 ifAbsent: [nil] ]

    "Naming"

    name [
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
        | ancestor |
        ancestor := self.
        [ancestor == aClass] whileFalse: [
            ancestor := ancestor superclass.
            ancestor ifNil: [^false]].
        ^true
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

    "The two sides"

    instanceSide [
        <primitive: 'classInstanceSide'>
        ^self primitiveFailed
    ]

    classSide [ ^self instanceSide class ]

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
]
