Object subclass: ProjectCache [
    "The files of each commit that has been fetched, which never change. The git program does the
     fetching, so its credentials and its insteadOf rules apply. A bundle has a cache of its own."

    ProjectCache class >> bundledName [ ^'.spyglass' ]

    folder [
        | environment base |
        self bundleRoot ifNotNil: [:root | ^root asFileReference / self class bundledName].
        environment := OSEnvironment current.
        base := environment at: 'XDG_CACHE_HOME' ifAbsent: [''].
        ^((base beginsWith: '/') ifTrue: [base asFileReference] ifFalse: [FileLocator home resolve / '.cache']) / 'spyglass' / 'sources'
    ]

    folderOf: commit for: aRequest [
        "It appears whole or not at all, so programs can share the cache."
        | place |
        place := self folder / commit.
        place isDirectory ifTrue: [^place].
        Smalltalk writeError: ('fetching {1} {2} from {3}' format: {aRequest name. commit first: 10. aRequest url}) , String lf.
        self inEmptyCloneFor: aRequest do: [:clone |
            (self run: {'fetch'. '--depth=1'. '--'. aRequest url. commit} in: clone for: aRequest) isSuccess
                ifFalse: [self fetchAllInto: clone for: aRequest].
            self git: {'-c'. 'core.autocrlf=false'. 'checkout'. '--detach'. commit. '--'} in: clone for: aRequest.
            (clone / '.git') deleteAll.
            [clone renameTo: commit] on: FileSystemError , FileException do: [:error | place isDirectory ifFalse: [error pass]]].
        ^place
    ]

    refsFor: aRequest [
        "A tag that is an object of its own is listed again, with ^{} and its commit."
        | refs |
        refs := Dictionary new.
        (self git: {'ls-remote'. '--'. aRequest url. 'HEAD'. 'refs/heads/*'. 'refs/tags/*'} in: nil for: aRequest) linesDo: [:line |
            refs at: ((line copyAfter: Character tab) withoutSuffix: '^{}') put: (line copyUpTo: Character tab)].
        ^refs
    ]

    wholeCommit: start for: aRequest [
        start size >= 40 ifTrue: [^start].
        ^self inEmptyCloneFor: aRequest do: [:clone |
            self fetchAllInto: clone for: aRequest.
            (self git: {'rev-parse'. '--verify'. start , '^{commit}'} in: clone for: aRequest) trimBoth]
    ]

    "Private"

    inEmptyCloneFor: aRequest do: aBlock [
        | path |
        path := (self folder / ('.draft-' , UUID new printString)) fullName.
        ^[path asFileReference ensureCreateDirectory.
          self git: {'init'. '--template='} in: path asFileReference for: aRequest.
          aBlock value: path asFileReference]
            ensure: [path asFileReference ensureDeleteAll]
    ]

    fetchAllInto: clone for: aRequest [
        self git: {'fetch'. '--tags'. '--'. aRequest url. '+refs/heads/*:refs/remotes/origin/*'} in: clone for: aRequest
    ]

    git: words in: aFolder for: aRequest [
        | result |
        result := self run: words in: aFolder for: aRequest.
        result isSuccess ifTrue: [^result output].
        ^aRequest fail: 'git says: ' , (result errorOutput lines detect: [:each | each beginsWith: 'fatal:'] ifNone: [result errorOutput]) trimBoth
    ]

    run: words in: aFolder for: aRequest [
        "In a git hook, the environment would point it at the user's own repository."
        | program |
        program := Program command: #('git') , words.
        program environment: ((program environment associations
            reject: [:each | #('GIT_DIR' 'GIT_WORK_TREE' 'GIT_INDEX_FILE' 'GIT_COMMON_DIR' 'GIT_OBJECT_DIRECTORY') includes: each key]) asDictionary).
        program environmentAt: 'GIT_TERMINAL_PROMPT' put: '0'.
        aFolder ifNotNil: [program folder: aFolder].
        ^[program run] on: ProgramNotFound do: [:error | aRequest fail: 'the git program is not installed']
    ]

    bundleRoot [ <primitive: 'diskBundleRoot'> ^self primitiveFailed ]
]
