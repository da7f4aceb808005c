Object subclass: HttpFolder [
    "Answers requests with the files beneath one folder. It serves nothing outside that, even through
     a link, no name that starts with a dot, and no list of names."
    | folder |

    HttpFolder class >> on: aFolder [ ^self basicNew setFolder: aFolder asFileReference asAbsolute ]

    respondTo: aRequest [
        | path file |
        path := aRequest param: #path.
        file := (self fileAt: ((path isEmpty or: [path last == $/]) ifTrue: [path , 'index.html'] ifFalse: [path]))
            ifNil: [^HttpResponse explaining: 404].
        file isDirectory ifTrue: [^HttpResponse redirectTo: './' , aRequest segments last urlEncoded , '/'].
        ^(file isFile and: [file entry isRegular and: [file isReadable]])
            ifTrue: [HttpFileResponse of: file for: aRequest]
            ifFalse: [HttpResponse explaining: 404]
    ]

    "Private"

    setFolder: aReference [
        aReference isDirectory ifFalse: [^InvalidArgument signal: 'There is no folder ' , aReference fullName , ' to serve'].
        folder := aReference
    ]

    fileAt: path [
        "The folder may be a link that is moved to each new release, so it is looked up every time."
        | root real |
        ((path includes: Character null) or: [self isHidden: path]) ifTrue: [^nil].
        [root := (folder realPath asFileReference fullName trimRight: [:each | each == $/]) , '/'.
         real := (root , path) asFileReference realPath asFileReference]
            on: FileSystemError , FileException
            do: [:error | ^nil].
        ^((real fullName beginsWith: root) and: [(self isHidden: (real fullName allButFirst: root size)) not]) ifTrue: [real]
    ]

    isHidden: path [
        ^(path substrings: '/') anySatisfy: [:each | each first == $. and: [each ~= '.well-known']]
    ]
]
