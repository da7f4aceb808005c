Object subclass: OpalCompiler [
    "Compiles and runs source text. It has the name by which programs written for Pharo know it.

     (Smalltalk compiler evaluate: '3 + 4') >>> 7
     (Smalltalk compiler receiver: 3 @ 4; evaluate: 'x * self y') >>> 12
     (Smalltalk compiler bindings: {#n -> 5}; evaluate: 'n squared') >>> 25"
    | source receiver targetClass bindings failBlock protocol |

    OpalCompiler class >> evaluate: aString [ ^self new evaluate: aString ]

    initialize [ bindings := #() ]

    "Setting up"

    source: aStringOrStream [
        source := aStringOrStream isStream
            ifTrue: [aStringOrStream upToEnd]
            ifFalse: [aStringOrStream asString]
    ]

    receiver: anObject [
        "The code sees anObject as self, and its instance variables."
        receiver := anObject
    ]

    class: aClass [ targetClass := aClass ]

    bindings: aDictionaryOrAssociations [
        "The code can read each key as a variable."
        bindings := aDictionaryOrAssociations asDictionary associations
    ]

    failBlock: aBlock [
        "Answer the value of aBlock, in place of signalling, if the source does not compile."
        failBlock := aBlock
    ]

    logged: aBoolean [
        "There is no log of changes to keep."
    ]

    "Running"

    evaluate: aStringOrStream [ ^self source: aStringOrStream; evaluate ]

    evaluate [
        "Answer the value of the last statement."
        | block |
        block := self
            blockFor: source
            receiver: receiver
            arguments: (bindings collect: [:each | each key]).
        (block isString and: [failBlock notNil]) ifTrue: [^failBlock value].
        ^(CodeError check: block) valueWithArguments: (bindings collect: [:each | each value])
    ]

    install: aString [
        "Add a method to the class, and answer it."
        ^targetClass >> (targetClass compile: aString classified: protocol)
    ]

    "Private"

    blockFor: aString receiver: anObject arguments: names [
        <primitive: 'compileBlock'>
        ^'There is no source text to compile'
    ]

    protocol: name [ protocol := name ]

    install [ ^self install: source ]

    compile: aString [
        "Answer a method, which is in a subclass that has no name."
        | holder |
        holder := (targetClass ifNil: [Object]) newAnonymousSubclass.
        ^holder >> (holder compileSilently: aString classified: protocol)
    ]

    compile [ ^self compile: source ]

    permitFaulty: aBoolean [
        "Source with a mistake never compiles."
    ]

    permitUndeclared: aBoolean [
        "A name is looked up when it is used."
    ]
]
