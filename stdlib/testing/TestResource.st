TestAsserter subclass: TestResource [
    "A fixture too costly to build for each test. A TestCase lists it in its class-side resources
     and reaches it as `current`. It is set up before its first use and torn down after the run."
    | name description |

    TestResource class [ | current hasFailed | ]

    TestResource class >> current [
        "Answer the instance, or nil if it could not be set up."
        (current isNil and: [hasFailed isNil]) ifTrue: [self makeAvailable].
        ^current
    ]

    TestResource class >> current: aResource [ current := aResource ]

    TestResource class >> resources [
        "Answer the resources that this one needs."
        ^#()
    ]

    TestResource class >> isAbstract [ ^self == TestResource ]

    TestResource class >> isAvailable [ ^self current notNil ]

    TestResource class >> isUnavailable [ ^self isAvailable not ]

    TestResource class >> isAlreadyAvailable [ ^current notNil ]

    TestResource class >> availableFor: aTest [
        self assert: self isAvailable description: self name , ' could not be set up'
    ]

    TestResource class >> makeAvailable [
        "A setUp that fails is not tried again for each of the later tests."
        | resource |
        hasFailed := true.
        self resources do: [:each | each availableFor: self].
        resource := self new.
        resource setUp.
        resource isAvailable ifTrue: [current := resource]
    ]

    TestResource class >> reset [
        | resource |
        resource := current.
        current := hasFailed := nil.
        resource ifNotNil: [resource tearDown]
    ]

    TestResource class >> resetResources: classes [
        "Tear each down before the resources that it needs."
        | seen ordered |
        seen := IdentitySet new.
        ordered := OrderedCollection new.
        classes do: [:each | each addAfterNeedsTo: ordered unlessIn: seen].
        ordered reverseDo: [:each | each reset]
    ]

    TestResource class >> addAfterNeedsTo: ordered unlessIn: seen [
        (seen includes: self) ifTrue: [^self].
        seen add: self.
        self resources do: [:each | each addAfterNeedsTo: ordered unlessIn: seen].
        ordered add: self
    ]

    "Hooks"

    setUp [ ]

    tearDown [ ]

    isAvailable [ ^true ]

    "Accessing"

    name [ ^name ifNil: [self printString] ]

    name: aString [ name := aString ]

    description [ ^description ifNil: [''] ]

    description: aString [ description := aString ]

    resources [ ^self class resources ]

    printOn: aStream [ aStream print: self class ]
]
