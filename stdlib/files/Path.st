Object subclass: Path [
    "The names that lead to a file, in no file system in particular. A path never holds an empty
     name or a single dot. It keeps each .. until it is canonicalized, because a link can make
     a/b/.. something other than a.

     (Path / 'usr' / 'lib') pathString >>> '/usr/lib'
     (Path from: 'src/main.st') extension >>> 'st'"
    <shape: #pointer>

    Path class >> root [ ^AbsolutePath new: 0 ]
    Path class >> workingDirectory [ ^RelativePath new: 0 ]
    Path class >> parent [ ^self parents: 1 ]
    Path class >> parents: count [ ^RelativePath withSegments: (Array new: count withAll: '..') ]
    Path class >> delimiter [ ^$/ ]
    Path class >> / aString [ ^AbsolutePath withAll: {self checkName: aString} ]
    Path class >> * aString [ ^RelativePath with: aString ]
    Path class >> with: aString [ ^self withAll: {aString} ]
    Path class >> from: aString [ ^self from: aString delimiter: $/ ]

    Path class >> from: aString delimiter: aCharacter [
        | kind |
        kind := (aString notEmpty and: [aString first = aCharacter])
            ifTrue: [AbsolutePath]
            ifFalse: [RelativePath].
        ^kind withAll: (aString substrings: aCharacter asString)
    ]

    Path class >> withAll: strings [
        | names |
        names := OrderedCollection new.
        strings do: [:each | names addAll: (each asString substrings: '/')].
        ^self withSegments: (names reject: [:each | each = '.'])
    ]

    Path class >> withSegments: names [
        | path |
        path := self new: names size.
        1 to: names size do: [:index | path at: index put: (names at: index)].
        ^path
    ]

    Path class >> checkName: anObject [
        "An empty name would turn `(folder / name) deleteAll` on the folder itself."
        (anObject isString and: [anObject notEmpty]) ifTrue: [^anObject].
        ^IllegalName signal: 'A file name must be a String that is not empty, not ',
            anObject printString
    ]

    "Testing"

    isAbsolute [ ^self subclassResponsibility ]
    isRelative [ ^self isAbsolute not ]
    isEmpty [ ^self size = 0 ]
    isRoot [ ^self isAbsolute and: [self isEmpty] ]
    isWorkingDirectory [ ^self isRelative and: [self isEmpty] ]
    isChildOf: aPath [ ^self parent = aPath ]

    contains: anObject [
        "Answer whether anObject lies somewhere below the receiver.

         (Path / 'a' contains: Path / 'a' / 'b' / 'c') >>> true"
        | outer other |
        outer := self canonicalize.
        other := anObject asPath canonicalize.
        (outer isAbsolute = other isAbsolute and: [outer size < other size]) ifFalse: [^false].
        ^(outer countSharedWith: other) = outer size and: [(other at: outer size + 1) ~= '..']
    ]

    containsPath: aPath [ ^self contains: aPath ]
    isContainedBy: anObject [ ^anObject contains: self ]

    "Comparing"

    = anObject [ ^self class == anObject class and: [self segments = anObject segments] ]
    hash [ ^self segments hash ]
    keyedHashOfContents [ ^self segments keyedHash ]
    < aPath [ ^self pathString < aPath pathString ]
    <= aPath [ ^self pathString <= aPath pathString ]

    "Names"

    segments [ ^(1 to: self size) collect: [:index | self at: index] ]
    do: aBlock [ self segments do: aBlock ]
    delimiter [ ^$/ ]
    extensionDelimiter [ ^$. ]
    basename [ ^self isEmpty ifTrue: [self pathString] ifFalse: [self at: self size] ]
    base [ ^self basenameWithoutExtension ]

    basenameWithoutExtension [
        "(Path * 'notes.tar.gz') basenameWithoutExtension >>> 'notes.tar'"
        ^self basename copyUpToLast: $.
    ]

    basenameWithoutExtension: aString [
        (self basename endsWith: '.', aString) ifFalse: [^self basename].
        ^self basename allButLast: aString size + 1
    ]

    extension [ ^self basename copyAfterLast: $. ]

    extensions [
        "(Path * 'notes.tar.gz') extensions asArray >>> #('tar' 'gz')"
        ^(self basename splitOn: $.) allButFirst
    ]

    "Navigating"

    / aString [
        "An absolute argument replaces the receiver."
        ^self resolve: (Path checkName: aString)
    ]

    , extension [ ^self withName: self basename extension: extension ]
    withExtension: aString [ ^self withName: self base extension: aString ]
    withoutExtension [ ^self withName: self base ]
    withName: aString extension: extension [ ^self withName: aString, '.', extension ]

    withName: aString [
        | others |
        others := self isEmpty ifTrue: [#()] ifFalse: [self segments allButLast].
        ^self class withAll: (others copyWith: (Path checkName: aString))
    ]

    parent [
        "(Path * 'a') parent parent >>> Path parent"
        self isRoot ifTrue: [^self].
        (self isEmpty or: [self basename = '..']) ifTrue: [^self / '..'].
        ^self class withSegments: self segments allButLast
    ]

    withParents [
        "Answer the paths on the way to the receiver, outermost first, and the receiver."
        ^((self isAbsolute ifTrue: [0] ifFalse: [1]) to: self size) asOrderedCollection
            collect: [:count | count = self size ifTrue: [self] ifFalse: [self class withSegments: (self segments first: count)]]
    ]

    parentUpTo: aString [
        ^self withParents reversed detect: [:each | each basename = aString] ifNone: [Path root]
    ]

    resolve [ ^self ]

    resolve: anObject [
        "Answer what anObject names when the receiver is the working directory."
        (anObject isKindOf: AbstractFileReference) ifTrue: [^anObject].
        ^self resolvePath: anObject asPath
    ]

    resolveString: aString [ ^self resolve: aString ]

    resolvePath: aPath [
        aPath isAbsolute ifTrue: [^aPath].
        ^self class withSegments: self segments, aPath segments
    ]

    relativeTo: anObject [
        "Answer the way from anObject to the receiver.

         (Path / 'a' / 'b' relativeTo: Path / 'a' / 'c') pathString >>> '../b'"
        | start end shared left |
        start := anObject asPath.
        (self isAbsolute and: [start isRelative]) ifTrue: [^self].
        end := self.
        (self countSharedWith: start) < start size ifTrue: [
            start := start canonicalize.
            end := self canonicalize].
        shared := end countSharedWith: start.
        left := start segments allButFirst: shared.
        (start isAbsolute ~= end isAbsolute or: [left includes: '..']) ifTrue: [
            ^self errorNoWayFrom: start].
        ^RelativePath withSegments:
            (Array new: left size withAll: '..'), (end segments allButFirst: shared)
    ]

    relativeToPath: aPath [ ^self relativeTo: aPath ]
    relativeToReference: aReference [ ^self relativeTo: aReference ]
    makeRelative: anObject [ ^anObject relativeTo: self ]

    canonicalize [
        "Answer the path with each .. cancelled against the name before it.

         (Path from: '/a/b/../c') canonicalize pathString >>> '/a/c'"
        | names |
        names := OrderedCollection new.
        self do: [:each |
            (each = '..' and: [names notEmpty and: [names last ~= '..']])
                ifTrue: [names removeLast]
                ifFalse: [(each = '..' and: [self isAbsolute]) ifFalse: [names addLast: each]]].
        ^self class withSegments: names
    ]

    "Converting"

    asPath [ ^self ]
    asFileReference [ ^FileSystem disk referenceTo: self ]

    "Printing"

    fullName [ ^self pathString ]
    pathString [ ^self printWithDelimiter: $/ ]
    printPathOn: aStream [ self printPathOn: aStream delimiter: $/ ]

    printWithDelimiter: aCharacter [
        ^String streamContents: [:stream | self printPathOn: stream delimiter: aCharacter]
    ]

    printPathOn: aStream delimiter: aCharacter [
        self isWorkingDirectory ifTrue: [^aStream nextPut: $.].
        self isAbsolute ifTrue: [aStream nextPut: aCharacter].
        self segments do: [:each | aStream nextPutAll: each]
            separatedBy: [aStream nextPut: aCharacter]
    ]

    "Private"

    errorNoWayFrom: aPath [
        ^FileSystemError signal: 'The way from ', aPath pathString printString, ' to ',
            self pathString printString, ' depends on the working directory. Use file references'
    ]

    countSharedWith: aPath [
        | limit |
        limit := self size min: aPath size.
        1 to: limit do: [:index | (self at: index) = (aPath at: index) ifFalse: [^index - 1]].
        ^limit
    ]
]
