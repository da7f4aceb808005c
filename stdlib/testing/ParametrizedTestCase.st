TestCase subclass: ParametrizedTestCase [
    "Tests that run once for each case of the matrix that the class answers to testParameters.
     setUp hands each parameter to the setter of its name.

         CollectionTest class >> testParameters [
             ^ParametrizedTestMatrix new forSelector: #kind addOptions: {Set. Bag}; yourself
         ]"
    | parametersToUse |

    ParametrizedTestCase class >> isAbstract [ ^self == ParametrizedTestCase ]

    ParametrizedTestCase class >> testParameters [ ^ParametrizedTestMatrix new ]

    ParametrizedTestCase class >> addToSuite: aSuite fromMethods: selectors [
        | cases |
        cases := self testParameters expandMatrix.
        (cases isEmpty and: [selectors notEmpty])
            ifTrue: [self error: 'testParameters has no cases, so no test of ' , self name , ' would run'].
        cases do: [:parameters |
            selectors do: [:each |
                aSuite addTest: ((self selector: each) parametersToUse: parameters; yourself)]].
        ^aSuite
    ]

    parametersToUse [
        "A test that was made alone, and not for a suite, takes the first case."
        ^parametersToUse ifNil: [self class testParameters expandMatrix first]
    ]

    parametersToUse: associations [ parametersToUse := associations ]

    setUp [
        super setUp.
        self parametersToUse do: [:each |
            self
                perform: each key asSymbol asMutator
                with: (each value isBlock ifTrue: [each value cull: self] ifFalse: [each value])]
    ]

    instanceVariablesToKeep [ ^super instanceVariablesToKeep copyWith: 'parametersToUse' ]

    nameForReport [
        parametersToUse isEmptyOrNil ifTrue: [^super nameForReport].
        ^String streamContents: [:stream |
            stream nextPutAll: super nameForReport; nextPut: $(.
            parametersToUse
                do: [:each | stream << each key << ': ' << each value briefDescription]
                separatedBy: [stream nextPutAll: ', '].
            stream nextPut: $)]
    ]
]
