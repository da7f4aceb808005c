"no stress: each case builds a tree twice; streams.st and links.st cover the same primitives"
"Each case runs on disk and in memory, and prints once if the two agree."
scratch := FileReference newTempFilePrefix: 'spyglass-' suffix: ''.
both := [:case |
    ({scratch. FileSystem memory / 'top'} collect: [:top |
        #('b.txt' 'a.st' 'sub/c.st' 'sub/deep/d.md')
            do: [:name | (top / name) ensureCreateFile contents: name].
        [[case value: top] on: FileException do: [:error | error class]]
            ensure: [top deleteAll]]) asSet do: [:each | each printNl]].
names := [:files | files asArray collect: [:each | each basename]].

both value: [:top | {top childNames. top fileNames. top directoryNames}].
"=> #(#('a.st' 'b.txt' 'sub') #('a.st' 'b.txt') #('sub'))"
both value: [:top | names value: top allFiles].                "=> #('a.st' 'b.txt' 'c.st' 'd.md')"
both value: [:top | names value: (top / 'sub') allDirectories].            "=> #('sub' 'deep')"
both value: [:top | names value: (top childrenMatching: '*.st;s*')].       "=> #('a.st' 'sub')"
both value: [:top | names value: (top allChildrenMatching: '*.st')].       "=> #('a.st' 'c.st')"
both value: [:top | names value: (top glob: [:entry | entry isFile and: [entry size > 8]])].
"=> #('d.md')"
both value: [:top | (top / 'a.st') ensureCreateFile contents].             "=> 'a.st'"
both value: [:top | ((top / 'a.st') modificationTime - DateAndTime now) asSeconds abs < 3600].
"=> true"
both value: [:top | (top / 'a.st' permissions: 8r640) permissions].        "=> rw-r-----"

both value: [:top | (top / 'none') children].                  "=> DirectoryDoesNotExist"
both value: [:top | (top / 'a.st') children].                  "=> DirectoryDoesNotExist"
both value: [:top | (top / 'x/y') createDirectory].            "=> DirectoryDoesNotExist"
both value: [:top | (top / 'a.st') ensureCreateDirectory].     "=> FileExists"
both value: [:top | (top / 'none') size].                      "=> FileDoesNotExistException"
both value: [:top | (top / 'none') delete].                    "=> FileDoesNotExistException"
both value: [:top | (top / 'sub') ensureDelete].               "=> DirectoryIsNotEmpty"
both value: [:top | (top / 'none') ensureDelete; ensureDeleteAll; exists]. "=> false"
both value: [:top | top deleteAllChildren; hasChildren].       "=> false"

both value: [:top | top / 'a.st' copyTo: top / 'z'. (top / 'z') contents]. "=> 'a.st'"
both value: [:top | top / 'a.st' copyTo: top / 'b.txt'].       "=> FileExists"
both value: [:top | top / 'a.st' copyTo: top / 'a.st'].        "=> FileExists"
both value: [:top | top / 'sub' copyAllTo: top / 'twin'. (top / 'twin/deep/d.md') contents].
"=> 'sub/deep/d.md'"
both value: [:top |
    (top / 'sub' permissions: 8r700) copyAllTo: top / 'twin'. (top / 'twin') permissions].
"=> rwx------"
both value: [:top | top copyAllTo: top / 'sub/inner'].         "=> FileSystemError"
both value: [:top | top / 'sub' moveTo: top / 'sub/deep'].     "=> FileSystemError"
both value: [:top | top / 'a.st' renameTo: 'b.txt'].           "=> FileExists"
both value: [:top | {(top / 'a.st' renameTo: 'c') basename. top fileNames}].
"=> #('c' #('b.txt' 'c'))"
both value: [:top | top / 'a.st' moveTo: top / 'sub'. (top / 'sub') fileNames].
"=> #('a.st' 'c.st')"
both value: [:top | | elsewhere |
    elsewhere := FileSystem memory / 'moved'.
    top / 'sub' moveTo: elsewhere.
    {names value: elsewhere allFiles. top directoryNames}].    "=> #(#('c.st' 'd.md') #())"

scratch exists printNl.                                        "=> false"
