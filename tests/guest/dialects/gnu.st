{('a,b' subStrings: ',') asArray. 'a1b22c' tokenize: '\d+'. 'teapot' startsWith: 'tea'. '%1 and %2' bindWith: 1 with: 'two'} printNl.
"=> #(#('a' 'b') #('a' 'b' 'c') true '1 and two')"
{1 to: 3 collect: [:each | each squared]. 255 printString: 16. 'aXbX' replacingRegex: 'X' with: '-'} printNl.
"=> #(#(1 4 9) 'FF' 'a-bX')"

file := FileReference newTempFilePrefix: 'gnu' suffix: '.txt'.
file contents: 'what was here before'.
{FileStream write -> 'one'. FileStream append -> 'two'} do: [:each |
    (FileStream open: file fullName mode: each key) nextPutAll: each value; nl; close].
(FileStream open: file fullName mode: FileStream read) lines printNl.  "=> #('one' 'two')"
file delete.
(FileStream open: file fullName mode: FileStream read ifFail: [#absent]) printNl.  "=> #absent"
Exit signalSuccess.
#unreached printNl
