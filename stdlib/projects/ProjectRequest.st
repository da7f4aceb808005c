Object subclass: ProjectRequest [
    "One baseline's wish for a dependency: `github://owner/name[:version][/folder]`, the same for
     gitlab and bitbucket, or a folder as `tonel://PATH` or `filetree://PATH`.

     (ProjectRequest for: 'Tea' at: 'github://ada/tea:v1.x/src' by: nil) url >>> 'https://github.com/ada/tea'"
    | name text asker url version folder |

    ProjectRequest class >> for: aString at: description by: aProject [ ^self new setName: aString text: description asker: aProject ]

    name [ ^name ]
    url [ ^url ]

    version [
        "It is empty if any will do."
        ^version
    ]

    isLocal [ ^url isNil ]
    localFolder [ ^Project sourceFolderIn: ((folder beginsWith: '/') ifTrue: [folder asFileReference] ifFalse: [asker folder / folder]) ]

    isSameAs: other [ ^url = other url and: [version = other version] ]

    sourcesAt: commit [
        | top |
        top := ProjectCache new folderOf: commit for: self.
        ^(folder notEmpty and: [(top / folder) isDirectory]) ifTrue: [top / folder] ifFalse: [Project sourceFolderIn: top]
    ]

    commitsAmong: refs [
        "Answer those that would do, the best first. `refs` has a commit for each name of a branch or a tag."
        | pattern |
        version isEmpty ifTrue: [^{refs at: 'HEAD' ifAbsent: [self fail: 'it has no commits']}].
        {'refs/tags/' , version. 'refs/heads/' , version} do: [:each | refs at: each ifPresent: [:commit | ^{commit}]].
        (version matchesRegex: '[0-9a-f]{7,64}') ifTrue: [^{ProjectCache new wholeCommit: version for: self}].
        version = 'master' ifTrue: [refs at: 'refs/heads/main' ifPresent: [:commit | ^{commit}]].
        pattern := (version withoutPrefix: 'v') substrings: '.'.
        ^(((refs keys select: [:each | self tag: each matches: pattern])
            sorted: [:a :b | self isTag: a laterThan: b])
                collect: [:each | refs at: each])
                    ifEmpty: [self fail: 'it has no such branch or tag']
    ]

    fail: reason [ ^ProjectError signal: ('Cannot get {1}, which {2} asks for at {3}: {4}' format: {name. asker name. text. reason}) ]

    printOn: aStream [ aStream print: asker; nextPutAll: ' asks for '; nextPutAll: text ]

    "Private"

    setName: aString text: description asker: aProject [
        | match host |
        name := aString.
        text := description.
        asker := aProject.
        version := ''.
        (text prefixMatchesRegex: '(tonel|filetree|cypress|gitlocal)\://') ifTrue: [^folder := (text copyAfter: $:) allButFirst: 2].
        match := ('^(?<site>github|gitlab|bitbucket)\://((?<host>[-\w]+(\.[-\w]+)+(\:\d+)?)\:)?(?<path>\w[-.\w]*/[-.\w]+)'
            , '(\:(?<version>(\\/|[^/])*))?(/(?<folder>.*))?$') asRegex match: text.
        match ifNil: [
            text := (text copyUpTo: $:) , '://' , ((text copyAfterLast: $@) ifEmpty: [(text copyAfter: $:) withoutPrefix: '//']).
            ^self fail: 'only github://, gitlab://, bitbucket:// and folders are read, and no Monticello repository'].
        host := (match at: #host) ifNil: [(match at: #site) = 'bitbucket' ifTrue: ['bitbucket.org'] ifFalse: [(match at: #site) , '.com']].
        url := 'https://' , host , '/' , ((match at: #path) withoutSuffix: '.git').
        version := ((match at: #version) ifNil: ['']) copyReplaceAll: '\/' with: '/'.
        folder := (match at: #folder) ifNil: ['']
    ]

    numbersIn: ref [ ^((ref withoutPrefix: 'refs/tags/') withoutPrefix: 'v') substrings: '.' ]

    tag: ref matches: pattern [
        | parts |
        parts := self numbersIn: ref.
        ((ref beginsWith: 'refs/tags/') and: [parts size >= pattern size and: [parts allSatisfy: [:each | each isAllDigits]]]) ifFalse: [^false].
        pattern withIndexDo: [:each :index | ((#('x' '?' '*' '#') includes: each) or: [each = (parts at: index)]) ifFalse: [^false]].
        ^true
    ]

    isTag: one laterThan: other [
        | mine theirs |
        mine := self numbersIn: one.
        theirs := self numbersIn: other.
        1 to: (mine size min: theirs size) do: [:index |
            (mine at: index) asInteger = (theirs at: index) asInteger ifFalse: [^(mine at: index) asInteger > (theirs at: index) asInteger]].
        ^mine size >= theirs size
    ]
]
