top := FileReference newTempFilePrefix: 'spyglass-' suffix: ''.
precious := (top / 'outside/precious') ensureCreateFile.
tree := (top / 'tree') ensureCreateDirectory.
tree / 'out' createSymlinkTo: '../outside'.
tree / 'loop' createSymlinkTo: '.'.
tree / 'broken' createSymlinkTo: 'nowhere'.

(tree children collect: [:each | {each isSymlink. each exists}]) printNl.
"=> #(#(true false) #(true true) #(true true))"
(tree / 'out') childNames printNl.                   "=> #('precious')"
tree allChildren size printNl.                       "=> 4"
(tree entries collect: [:each | each isSymlink]) printNl.  "=> #(true true true)"
{precious isSymlink. precious entry isSymlink} printNl.    "=> #(false false)"

tree copyAllTo: top / 'copy'.
(top / 'copy/out') targetPath pathString displayNl.  "=> ../outside"
(top / 'copy/out') deleteAll.
(top / 'copy/broken') ensureDelete.
(top / 'copy') childNames printNl.                   "=> #('loop')"
tree deleteAll.
{tree exists. precious exists} printNl.              "=> #(false true)"

"A name that is not UTF-8 comes back as it went, so the file can be reached."
odd := 'caf', (Character value: 16rDCE9) asString.
top / odd contents: 'found'.
(top files collect: [:each | {each basename = odd. each contents}]) printNl.
"=> #(#(true 'found'))"

[(top / ('outside', (Character value: 0) asString, 'x')) deleteAll]
    on: IllegalName do: [:error | 'refused' displayNl].  "=> refused"

[(top / 'outside/..') deleteAll] on: CannotDeleteFileException do: [:error | error reason displayNl].
"=> It is given as '..', and not by its own name"
memory := FileSystem memory.
(memory / 'kept') createFile.
[(memory referenceTo: '') deleteAll] on: CannotDeleteFileException do: [memory root childNames printNl].
"=> #('kept')"

top deleteAll.
top exists printNl.                                  "=> false"
