"Smalltalk load: reads a file or folder, relative to the file that asks."

(Smalltalk load: 'fixtures/counter.st') printNl.  "=> 1"
counter := Counter new.
counter next.

"Loading again keeps class variables, instances and extensions."
Counter extend [ twice [ ^self next; next ] ]
(Smalltalk load: 'fixtures/nested/outer.st') printNl.  "=> 2"
counter twice printNl.  "=> 3"

"Circle sorts before its superclass."
Smalltalk load: 'fixtures/shapes'.
Circle new describe displayNl.  "=> a circle"

complaint := [:path |
    ([Smalltalk load: path] on: Error do: [:error | error messageText]) lines first].
(complaint value: 'fixtures/absent.st') displayNl.
"=> cannot read fixtures/absent.st: No such file or directory"
(complaint value: 3) displayNl.  "=> load: takes a path, not 3"
((complaint value: 'fixtures/broken.st') beginsWith: 'fixtures/broken.st:3:5: ') printNl.  "=> true"
([NeverDefined] on: UndefinedVariable do: [#undefined]) printNl.  "=> #undefined"
