"Each case runs on disk and in memory, and prints once if the two agree."
scratch := (FileReference newTempFilePrefix: 'spyglass-' suffix: '') ensureCreateDirectory.
both := [:case |
    ({scratch / 'f'. FileSystem memory / 'f'} collect: [:file |
        [[case value: file] on: FileException do: [:error | error class -> error reason]]
            ensure: [file ensureDelete]]) asSet do: [:each | each printNl]].

both value: [:file | file writeStreamDo: [:out | out << 'é€' << 42]. {file contents. file size}].
"=> #('é€42' 7)"
both value: [:file | (file contents: '') contents].                               "=> ''"

both value: [:file |
    file contents: 'abcdef'; writeStreamDo: [:out | out truncate; << 'X']; contents].
"=> 'X'"
both value: [:file | file contents: 'abcdef'; contents: 'X'; contents].           "=> 'X'"
both value: [:file | file contents: 'ab'; appendStreamDo: [:out | out << 'c']; contents].
"=> 'abc'"
both value: [:file | file contents: 'ab'; writeStreamDo: [:out | out setToEnd; << 'c']; contents].
"=> 'abc'"

both value: [:file |
    file binaryWriteStreamDo: [:out |
        out nextPutAll: #(1 2 3 4); truncate: 2; nextPut: 9; position: 5; nextPutAll: 'A'].
    file binaryContents].
"=> #[1 2 9 0 0 65]"
both value: [:file |
    file binaryContents: #[1 2 3 4 5].
    file binaryReadStreamDo: [:in | {in next. in peek. in skip: 1; next: 9. in next. in atEnd}]].
"=> #(1 2 #[3 4 5] nil true)"
both value: [:file |
    file contents: 'a', String crlf, 'b'.
    file readStreamDo: [:in | {in nextLine. in nextLine. in nextLine}]].
"=> #('a' 'b' nil)"
both value: [:file |
    file writeStreamEncoded: 'latin1' do: [:out | out << 'é'].
    {file binaryContents. file readStreamEncoded: 'latin1' do: [:in | in upToEnd]}].
"=> #(#[233] 'é')"
both value: [:file |
    file binaryContents: #[97 255].
    [file contents] on: ZnInvalidUTF8 do: [:error | error messageText includesSubstring: '/f''']].
"=> true"
both value: [:file | file readStreamDo: [:in | 1] ifAbsent: [2]].                 "=> 2"

both value: [:file | file contents].
"=> FileDoesNotExistException->'No such file or directory'"
both value: [:file | (file / 'below') writeStream].
"=> FileDoesNotExistException->'No such file or directory'"
both value: [:file | file createFile / 'below' contents: 'x'].
"=> DirectoryDoesNotExist->'Not a directory'"
both value: [:file | file createDirectory contents].
"=> FileException->'Is a directory'"
both value: [:file | file createDirectory writeStream].
"=> FileException->'Is a directory'"
both value: [:file | file writeStream close; close; nextPut: $a].
"=> FileException->'The stream is closed'"
both value: [:file | file binaryWriteStreamDo: [:out | out nextPut: 256]].
"=> FileWriteError->'256 is not a byte'"
both value: [:file | file binaryWriteStreamDo: [:out | out next]].
"=> FileException->'The stream is for writing'"
both value: [:file | file binaryWriteStreamDo: [:out | out position: -1]].
"=> FileException->'-1 is no position'"

scratch deleteAll.
