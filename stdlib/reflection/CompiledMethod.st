Object subclass: CompiledMethod [
    "A mirror on one method of a class, as it was when the mirror was made. Two mirrors on the same
     method are equal, though not identical. Primitives find the definition by its position.

     (Object >> #in:) argumentNames >>> #(#aBlock)"
    | methodClass selector definition |

    CompiledMethod class >> class: aClass selector: aSymbol definition: aHandle [
        ^self new setClass: aClass selector: aSymbol definition: aHandle
    ]

    "Accessing"

    methodClass [ ^methodClass ]

    selector [ ^selector ]

    name [ ^methodClass name asString , '>>#' , selector ]

    method [ ^self ]

    compiledMethod [ ^self ]

    numArgs [ ^selector numArgs ]

    argumentNames [
        <primitive: 'methodArgumentNames'>
        ^self primitiveFailed
    ]

    protocol [
        (Properties has: #protocols for: methodClass) ifFalse: [^self writtenProtocol].
        ^(methodClass protocolOfSelector: selector) ifNil: [self writtenProtocol] ifNotNil: [:found | found name]
    ]

    protocolName [ ^self protocol ]

    category [ ^self protocol ]

    package [ ^methodClass package ]

    fileName [
        <primitive: 'methodFileName'>
        ^self primitiveFailed
    ]

    lineNumber [
        <primitive: 'methodLineNumber'>
        ^self primitiveFailed
    ]

    sourceCode [
        "Answer the pattern and the body, as compile: takes them: without the brackets of a file."
        <primitive: 'methodSourceCode'>
        ^self primitiveFailed
    ]

    comment [
        "Answer the first comment, or nil."
        ^self comments at: 1 ifAbsent: [nil]
    ]

    comments [
        <primitive: 'methodComments'>
        ^self primitiveFailed
    ]

    linesOfCode [ ^self sourceCode lines count: [:each | each trimBoth notEmpty] ]

    messages [
        "Answer the selectors that it sends, apart from those that the compiler inlines."
        <primitive: 'methodMessages'>
        ^self primitiveFailed
    ]

    origin [
        "Answer the class, or the trait, in which the method was written."
        methodClass traits do: [:each |
            (each methods detect: [:method | method hasDefinitionOf: self] ifNone: [nil])
                ifNotNil: [:method | ^method origin]].
        ^methodClass
    ]

    "Pragmas"

    pragmas [
        ^self pragmaLiterals collect: [:each |
            Pragma for: self selector: each first arguments: each allButFirst]
    ]

    pragmasDo: aBlock [ self pragmas do: aBlock ]

    pragmaAt: aSymbol [ ^self pragmas detect: [:each | each selector = aSymbol] ifNone: [nil] ]

    hasPragmaNamed: aSymbol [ ^(self pragmaAt: aSymbol) notNil ]

    "Testing"

    isCompiledMethod [ ^true ]

    isFromTrait [ ^self origin ~~ methodClass ]

    isInstalled [ ^(methodClass compiledMethodAt: selector ifAbsent: [nil]) = self ]

    isAbstract [ ^self messages includesAny: #(subclassResponsibility explicitRequirement) ]

    isDeprecated [ ^self messages anySatisfy: [:each | each beginsWith: 'deprecated:'] ]

    sendsSelector: aSymbol [ ^self messages includes: aSymbol ]

    "Running"

    valueWithReceiver: anObject arguments: anArray [
        "((Object >> #printString) valueWithReceiver: 3 arguments: #()) >>> '3'"
        self isInstalled ifFalse: [^IllegalOperation signal: self name , ' is no longer installed'].
        ^anObject perform: selector withArguments: anArray inSuperclass: methodClass
    ]

    valueWithReceiver: anObject [ ^self valueWithReceiver: anObject arguments: #() ]

    removeFromSystem [ methodClass removeSelector: selector ]

    "Comparing"

    = other [
        ^self class == other class and: [
            methodClass == other methodClass
                and: [selector == other selector and: [self hasDefinitionOf: other]]]
    ]

    hash [ ^methodClass hash bitXor: selector hash ]

    "Printing"

    printOn: aStream [ aStream nextPutAll: self name ]

    "Private"

    setClass: aClass selector: aSymbol definition: aHandle [
        methodClass := aClass.
        selector := aSymbol.
        definition := aHandle
    ]

    hasDefinitionOf: aMethod [
        <primitive: 'methodHasDefinitionOf'>
        ^self primitiveFailed
    ]

    pragmaLiterals [
        "Answer an Array for each pragma: its selector, and then its arguments."
        <primitive: 'methodPragmas'>
        ^self primitiveFailed
    ]

    writtenProtocol [
        <primitive: 'methodProtocol'>
        ^self primitiveFailed
    ]
]
