TestCase subclass: ClassTestCase [
    "Tests of one class, which is the one whose name is the test's without its `Test`."

    ClassTestCase class >> isAbstract [ ^self == ClassTestCase ]

    classToBeTested [ ^Smalltalk classNamed: (self className withoutSuffix: 'Test') ]

    targetClass [ ^self classToBeTested ]
]
