"A file that is replaced holds the old data or the new, and is otherwise the file that it was."
top := (FileReference newTempFilePrefix: 'spyglass-' suffix: '') ensureCreateDirectory.
try := [:block | block on: Error do: [:error | error class]].

"On disk and in memory, which prints once if the two agree."
both := [:case |
    ({top / 'f'. FileSystem memory / 'f'} collect: [:file |
        file contents: 'old text'.
        case value: file.
        file contents]) asSet do: [:each | each printNl]].

both value: [:file | try value: [file binaryContents: nil]].                  "=> 'old text'"
both value: [:file | try value: [file binaryContents: #(1 2 300)]].           "=> 'old text'"
both value: [:file | file replaceDo: [:out | out << 'new'; flush; << file contents]].
"=> 'newold text'"
both value: [:file | try value: [file replaceDo: [:out | out << 'new'; close. 1 / 0]]].
"=> 'old text'"
both value: [:file | file replaceDo: [:out | out << 'new'; close]].           "=> 'new'"
both value: [:file | ([file replaceDo: [:out | out << 'new'. 1 day wait]] forkAt: 50) terminate].
"=> 'old text'"

"A stream ends the file where the writing did, unless its position was moved."
both value: [:file | file writeStreamDo: [:out | out << '{}']].               "=> '{}'"
both value: [:file | file writeStreamDo: [:out | out << '{'; flush; << '}']]. "=> '{}'"
both value: [:file | file writeStreamDo: [:out | ]].                          "=> ''"
both value: [:file | file writeStream << '{}'; close].                        "=> '{}'"
both value: [:file | file writeStreamDo: [:out | out print: out size]].       "=> '8'"
both value: [:file | file writeStreamDo: [:out | out << 'O'; position: 4; << 'n']].
"=> 'Old next'"
both value: [:file | file writeStreamDo: [:out | out truncate; << 'ab'; reset; << 'A']].  "=> 'Ab'"
both value: [:file | file writeStreamDo: [:out | out truncate: 3]].           "=> 'old'"
both value: [:file | [:leave | file writeStreamDo: [:out | out << '{}'. leave value]] valueWithExit].
"=> '{}'"
both value: [:file | try value: [file writeStreamDo: [:out | out << (1 / 0)]]].  "=> 'old text'"
both value: [:file | try value: [file writeStreamDo: [:out | out truncate; << '{' << (1 / 0)]]].
"=> 'old text'"
both value: [:file | ([file writeStreamDo: [:out | out << '{'. 1 day wait]] forkAt: 50) terminate].
"=> 'old text'"
both value: [:file |
    [file writeStreamDo: [:out | out << '{'. 1 day wait]] valueWithin: 5 milliSeconds onTimeout: []].
"=> 'old text'"
save := [:file | [:leave | file writeStreamDo: [:out | out << 'saved'. leave value]] valueWithExit].
both value: [:file | ([[1 day wait] ensure: [save value: file]] forkAt: 50) terminate].  "=> 'saved'"
both value: [:file | try value: [file writeStreamDo: [:out | out << 'log'; flush; << (1 / 0)]]].
"=> 'log'"
both value: [:file |
    [[:leave | file writeStreamDo: [:out | out << (1 / 0). leave value]] valueWithExit]
        on: ZeroDivide do: [:error | error resume: 'none']].
"=> 'none'"

both value: [:file | (file parent / 'g' contents: 'moved') moveOver: file].   "=> 'moved'"
both value: [:file | try value: [file moveOver: file]].                       "=> 'old text'"

"Links of both kinds see the new text, and the mode stays."
file := top / 'f'.
top / 'symbolic' createSymlinkTo: 'f'.
file permissions: 8r604.
top / 'symbolic' contents: 'one'.
{file contents. file permissions. (top / 'symbolic') isSymlink} printNl.  "=> an Array('one' rw----r-- true)"
(Program run: {'ln'. file. top / 'hard'}) check.
#('a longer text' 'two') do: [:text | file contents: text. (top / 'hard') contents printNl].
"=> 'a longer text'"
"=> 'two'"
(try value: [top / 'symbolic' moveOver: file]) printNl.                   "=> FileSystemError"
(try value: [file moveOver: top]) printNl.                                "=> DirectoryExists"
(try value: [top / 'fresh' replaceDo: [:out | 1 / 0]]) printNl.           "=> ZeroDivide"
top childNames printNl.                                                   "=> #('f' 'hard' 'symbolic')"

"The kernel's own files are written to, and not replaced."
('/proc/self/comm' asFileReference contents: 'renamed') contents trimRight printNl.  "=> 'renamed'"
top deleteAll.
