"A type checker for a small functional language: infers types by unification, with polymorphic
definitions. It checks random programs, some with mistakes, before and after simplifying them."

Object subclass: Dice [
    | seed |
    initialize [ seed := 42 ]
    pick: choices [ ^choices at: (self roll: choices size) ]

    roll: sides [
        seed := seed * 16807 \\ 2147483647.
        ^seed \\ sides + 1
    ]
]

Error subclass: TypeMismatch [ ]

Object subclass: Type [
    resolved [ ^self ]
    unify: other [ self resolved unifyResolved: other resolved ]
    description [ ^String streamContents: [:out | self describeOn: out names: Dictionary new] ]
    to: result [ ^FunctionType of: {self. result} ]
    pairedWith: other [ ^PairType of: {self. other} ]
    list [ ^ListType of: {self} ]
]

Type subclass: TypeVariable [
    "Its level is the number of definitions around the outermost place that mentions it."
    | level binding |
    TypeVariable class >> level: anInteger [ ^self new level: anInteger ]
    level: anInteger [ level := anInteger ]
    level [ ^level ]
    resolved [ ^binding ifNil: [self] ifNotNil: [binding := binding resolved] ]
    unifyWithConstructed: type [ self unifyResolved: type ]

    unifyResolved: type [
        type == self ifTrue: [^self].
        type variablesDo: [:each |
            each == self ifTrue: [TypeMismatch signal: 'a type would contain itself'].
            each level: (each level min: level)].
        binding := type
    ]

    variablesDo: aBlock [
        binding ifNil: [aBlock value: self] ifNotNil: [binding variablesDo: aBlock]
    ]

    substituting: replacements [
        binding ifNotNil: [^binding substituting: replacements].
        ^replacements at: self ifAbsent: [self]
    ]

    describeOn: out names: names [
        binding ifNotNil: [^binding describeOn: out names: names].
        out nextPut: $t; print: (names at: self ifAbsentPut: [names size + 1])
    ]
]

Type subclass: ConstructedType [
    | parts |
    ConstructedType class >> of: types [ ^self new parts: types ]
    initialize [ parts := #() ]
    parts: types [ parts := types ]
    parts [ ^parts ]
    unifyResolved: type [ type unifyWithConstructed: self ]
    variablesDo: aBlock [ parts do: [:each | each variablesDo: aBlock] ]

    unifyWithConstructed: type [
        self class == type class ifFalse: [
            TypeMismatch signal: type description, ' is not ', self description].
        type parts with: parts do: [:theirs :mine | theirs unify: mine]
    ]

    substituting: replacements [
        ^self class of: (parts collect: [:each | each substituting: replacements])
    ]
]

ConstructedType subclass: BasicType [
    substituting: replacements [ ^self ]
    describeOn: out names: names [ out nextPutAll: self name ]
]

BasicType subclass: NumberType [ name [ ^'number' ] ]
BasicType subclass: TruthType [ name [ ^'truth' ] ]

ConstructedType subclass: CompoundType [
    describeOn: out names: names [
        out nextPutAll: self name; nextPut: $(.
        parts do: [:each | each describeOn: out names: names] separatedBy: [out nextPut: $,].
        out nextPut: $)
    ]
]

CompoundType subclass: ListType [ name [ ^'list' ] ]
CompoundType subclass: PairType [ name [ ^'pair' ] ]
CompoundType subclass: FunctionType [ name [ ^'function' ] ]

Object subclass: Scheme [
    "A type in which some variables stand for any type, afresh at each use."
    | type generic |
    Scheme class >> of: type [ ^self new type: type ]
    type: aType [ type := aType. generic := Set new ]

    generalizeAbove: level [
        type variablesDo: [:each | each level > level ifTrue: [generic add: each]]
    ]

    instanceAt: level [
        | replacements |
        generic isEmpty ifTrue: [^type].
        replacements := Dictionary new.
        generic do: [:each | replacements at: each put: (TypeVariable level: level)].
        ^type substituting: replacements
    ]
]

Object subclass: Scope [
    | schemes parent |
    initialize [ schemes := Dictionary new ]
    parent: aScope [ parent := aScope ]
    at: name put: scheme [ schemes at: name put: scheme ]
    at: name [ ^schemes at: name ifAbsent: [parent at: name] ]
    with: name as: scheme [ ^Scope new parent: self; at: name put: scheme ]
]

Object subclass: Node [
    children [ ^#() ]
    withChildren: nodes [ ^self ]
    isTruth [ ^false ]
    isLambda [ ^false ]
]

Node subclass: Literal [
    | value |
    value: anObject [ value := anObject ]
    value [ ^value ]
]

Literal subclass: NumberLiteral [ accept: visitor [ ^visitor visitNumber: self ] ]

Literal subclass: TruthLiteral [
    isTruth [ ^true ]
    accept: visitor [ ^visitor visitTruth: self ]
]

Node subclass: Name [
    | name |
    name: aString [ name := aString ]
    name [ ^name ]
    accept: visitor [ ^visitor visitName: self ]
]

Node subclass: Composite [
    | children |
    Composite class >> of: nodes [ ^self new children: nodes ]
    children: nodes [ children := nodes ]
    children [ ^children ]
    withChildren: nodes [ ^self class of: nodes ]
]

Composite subclass: Call [ accept: visitor [ ^visitor visitCall: self ] ]
Composite subclass: Choice [ accept: visitor [ ^visitor visitChoice: self ] ]
Composite subclass: Pair [ accept: visitor [ ^visitor visitPair: self ] ]
Composite subclass: ListOf [ accept: visitor [ ^visitor visitList: self ] ]

Composite subclass: Binder [
    "Its last child is a body, in which the name is known."
    | name |
    name: aString [ name := aString ]
    name [ ^name ]
    body [ ^children last ]
    withChildren: nodes [ ^(super withChildren: nodes) name: name ]
]

Binder subclass: Lambda [
    isLambda [ ^true ]
    accept: visitor [ ^visitor visitLambda: self ]
]

Binder subclass: Definition [ accept: visitor [ ^visitor visitDefinition: self ] ]

Object subclass: Visitor [
    visit: node [ ^node accept: self ]
    visitChildrenOf: node [ ^node children collect: [:each | self visit: each] ]
    visitNumber: node [ ^self visitNode: node ]
    visitTruth: node [ ^self visitNode: node ]
    visitName: node [ ^self visitNode: node ]
    visitCall: node [ ^self visitNode: node ]
    visitChoice: node [ ^self visitNode: node ]
    visitPair: node [ ^self visitNode: node ]
    visitList: node [ ^self visitNode: node ]
    visitLambda: node [ ^self visitNode: node ]
    visitDefinition: node [ ^self visitNode: node ]
]

Visitor subclass: Weigher [
    visitNode: node [ ^node children inject: 1 into: [:sum :each | sum + (self visit: each)] ]
    visitNumber: node [ ^node value ]
    visitName: node [ ^node name size ]
]

Visitor subclass: Rewriter [
    visitNode: node [ ^node withChildren: (self visitChildrenOf: node) ]
]

Rewriter subclass: Simplifier [
    "Decides choices on constants, and makes a definition of a lambda that is called at once."
    visitChoice: node [
        | test |
        test := node children first.
        test isTruth ifFalse: [^super visitChoice: node].
        ^self visit: (test value ifTrue: [node children second] ifFalse: [node children third])
    ]

    visitCall: node [
        | callee |
        callee := node children first.
        callee isLambda ifFalse: [^super visitCall: node].
        ^self visit: ((Definition of: {node children second. callee body}) name: callee name)
    ]
]

Visitor subclass: Inferrer [
    | scope level |
    scope: aScope [ scope := aScope. level := 0 ]
    fresh [ ^TypeVariable level: level ]
    visitNumber: node [ ^NumberType new ]
    visitTruth: node [ ^TruthType new ]
    visitName: node [ ^(scope at: node name) instanceAt: level ]
    visitPair: node [ ^PairType of: (self visitChildrenOf: node) ]

    visitCall: node [
        | types result |
        types := self visitChildrenOf: node.
        result := self fresh.
        types first unify: (types second to: result).
        ^result
    ]

    visitChoice: node [
        | types |
        types := self visitChildrenOf: node.
        types first unify: TruthType new.
        types second unify: types third.
        ^types second
    ]

    visitList: node [
        | element |
        element := self fresh.
        node children do: [:each | element unify: (self visit: each)].
        ^element list
    ]

    visitLambda: node [
        | parameter |
        parameter := self fresh.
        ^parameter to: (self visitBodyOf: node with: (Scheme of: parameter))
    ]

    visitDefinition: node [
        | scheme |
        level := level + 1.
        scheme := Scheme of: (self visit: node children first).
        level := level - 1.
        ^self visitBodyOf: node with: (scheme generalizeAbove: level)
    ]

    visitBodyOf: node with: scheme [
        | outer type |
        outer := scope.
        scope := outer with: node name as: scheme.
        type := self visit: node body.
        scope := outer.
        ^type
    ]
]

Object subclass: Author [
    "Writes an expression for a wanted type, and now and then slips. It describes a type by an Array
    of its name and its parts."
    | dice variables |
    initialize [ dice := Dice new. variables := OrderedCollection new ]
    program [ ^self write: (self anyType: 2) depth: 5 ]
    write: types each: depth [ ^types collect: [:type | self write: type depth: depth] ]

    anyType: depth [
        | kind |
        kind := dice pick: (depth = 0
            ifTrue: [#(number truth)]
            ifFalse: [#(number number truth list pair function)]).
        (kind = #number or: [kind = #truth]) ifTrue: [^{kind}].
        kind = #list ifTrue: [^{kind. self anyType: depth - 1}].
        ^{kind. self anyType: depth - 1. self anyType: depth - 1}
    ]

    call: name with: types depth: depth [
        ^(self write: types each: depth)
            inject: (Name new name: name)
            into: [:callee :argument | Call of: {callee. argument}]
    ]

    with: type named: aBlock [
        | node |
        variables addLast: 'v', variables size printString -> type.
        node := aBlock value: variables last key.
        variables removeLast.
        ^node
    ]

    write: type depth: depth [
        | choice other |
        (dice roll: 400) = 1 ifTrue: [^self construct: (self anyType: 1) depth: 0].
        depth = 0 ifTrue: [^self leaf: type].
        choice := dice roll: 8.
        choice <= 3 ifTrue: [^self construct: type depth: depth - 1].
        choice = 4 ifTrue: [^Choice of: (self write: {#(truth). type. type} each: depth - 1)].
        other := self anyType: 1.
        choice = 5 ifTrue: [
            ^Call of: (self write: {{#function. other. type}. other} each: depth - 1)].
        choice = 6 ifTrue: [^self define: other in: type depth: depth - 1].
        choice = 7 ifTrue: [^self call: 'first' with: {{#pair. type. other}} depth: depth - 1].
        ^self call: 'repeat' with: {{#function. type. type}. type. {#list. other}} depth: depth - 1
    ]

    leaf: type [
        ^(variables select: [:each | each value = type])
            ifEmpty: [self construct: type depth: 0]
            ifNotEmpty: [:matches | Name new name: (dice pick: matches) key]
    ]

    define: other in: type depth: depth [
        | value |
        value := self write: other depth: depth.
        ^self with: other named: [:name |
            (Definition of: {value. self write: type depth: depth}) name: name]
    ]

    construct: type depth: depth [
        | kind |
        kind := type first.
        kind = #number ifTrue: [^self number: depth].
        kind = #truth ifTrue: [^self truth: depth].
        kind = #list ifTrue: [^self listOf: type second depth: depth].
        kind = #pair ifTrue: [^Pair of: (self write: type allButFirst each: depth)].
        ^self with: type second named: [:name |
            (Lambda of: {self write: type third depth: depth}) name: name]
    ]

    number: depth [
        depth = 0 ifTrue: [^NumberLiteral new value: (dice roll: 100)].
        ^self call: 'add' with: #((number) (number)) depth: depth
    ]

    truth: depth [
        | type |
        depth = 0 ifTrue: [^TruthLiteral new value: (dice roll: 2) = 1].
        type := self anyType: 1.
        ^self call: 'equal' with: {type. type} depth: depth
    ]

    listOf: type depth: depth [
        | other |
        depth = 0 ifTrue: [
            ^ListOf of: (self write: (Array new: (dice roll: 3) - 1 withAll: type) each: 0)].
        other := self anyType: 1.
        ^self call: 'map' with: {{#function. other. type}. {#list. other}} depth: depth
    ]
]

Object subclass: Checker [
    | prelude |
    initialize [
        | a b number |
        a := TypeVariable level: 1.
        b := TypeVariable level: 1.
        number := NumberType new.
        prelude := Scope new.
        self
            declare: 'add' as: (number to: (number to: number));
            declare: 'equal' as: (a to: (a to: TruthType new));
            declare: 'first' as: ((a pairedWith: b) to: a);
            declare: 'map' as: ((a to: b) to: (a list to: b list));
            declare: 'repeat' as: ((a to: a) to: (a to: (b list to: a)))
    ]

    declare: name as: type [ prelude at: name put: ((Scheme of: type) generalizeAbove: 0) ]

    verdictOn: program [
        ^[((Inferrer new scope: prelude) visit: program) description]
            on: TypeMismatch
            do: [:error | error messageText]
    ]
]

author := Author new.
checker := Checker new.
total := 0.
3000 timesRepeat: [
    | program |
    program := author program.
    {program. Simplifier new visit: program} do: [:each |
        total := (checker verdictOn: each)
            inject: total + (Weigher new visit: each)
            into: [:sum :char | sum * 31 + char codePoint \\ 1000000007]]].
total = 175541905 ifFalse: [Error signal: 'wrong result'].
