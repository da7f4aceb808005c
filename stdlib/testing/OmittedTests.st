Object subclass: OmittedTests [
    "Stands for the tests of a class that was loaded in part or not at all, for want of a
     superclass or a trait, or else for a test that another of its name has replaced. They count as
     one error."
    | className absent selectors problem |

    OmittedTests class >> of: className absent: name selectors: selectors problem: aString [
        ^self new setClassName: className absent: name selectors: selectors problem: aString
    ]

    className [ ^className ]

    selectors [ ^selectors ]

    nameForReport [ ^'load' ]

    areTests [
        "A class that is not there can be told only by its names. A script may have defined what
         was absent since, and loaded the class again."
        | class |
        class := self classNamed: className.
        class ifNil: [
            absent isEmpty ifTrue: [^false].
            ^selectors notEmpty or: [
                {className. absent} anySatisfy: [:name |
                    #('Test' 'Tests' 'TestCase') anySatisfy: [:suffix | name endsWith: suffix]]]].
        ^class isTestCase and: [(self classNamed: absent) isNil]
    ]

    outcome [
        ^(TestOutcome for: self)
            note: #error because: (TestProblem kind: #LoadError text: problem , '. ' , self loss);
            yourself
    ]

    printOn: aStream [ aStream nextPutAll: className ]

    "Private"

    setClassName: aString absent: name selectors: aCollection problem: text [
        className := aString.
        absent := name.
        selectors := aCollection.
        problem := text
    ]

    classNamed: name [
        ^(Smalltalk at: name asSymbol ifAbsent: [^nil]) in: [:it | it isBehavior ifTrue: [it]]
    ]

    loss [
        absent isEmpty ifTrue: [^'Only the later one has run.'].
        (selectors isEmpty or: [(self classNamed: className) notNil])
            ifTrue: [^'The tests that it would inherit have not run.'].
        ^selectors size = 1
            ifTrue: ['Its test has not run.']
            ifFalse: ['Its ' , selectors size printString , ' tests have not run.']
    ]
]
