(Path / 'a' / 'b') printNl.                              "=> Path / 'a' / 'b'"
(Path * 'a/b') printNl.                                  "=> Path * 'a' / 'b'"
'/' asPath printNl.                                      "=> Path root"
'./.' asPath printNl.                                    "=> Path workingDirectory"
'//a///b/./c/' asPath pathString displayNl.              "=> /a/b/c"
(Path * 'a' / '/b') pathString displayNl.                "=> /b"
'/a/../../b' asPath canonicalize pathString displayNl.   "=> /b"
'a/../../b' asPath canonicalize pathString displayNl.    "=> ../b"
Path root parent printNl.                                "=> Path root"
'..' asPath parent pathString displayNl.                 "=> ../.."
('/a/b' asPath = 'a/b' asPath) printNl.                  "=> false"
{'a/b' asPath. Path * 'a' / 'b'} asSet size printNl.     "=> 1"
('/a' asPath contains: '/ab' asPath) printNl.            "=> false"
('/a' asPath contains: '/a' asPath) printNl.             "=> false"

file := '/srv/notes.tar.gz' asFileReference.
file printNl.                                            "=> File @ /srv/notes.tar.gz"
{file basename. file base. file extension} printNl.      "=> #('notes.tar.gz' 'notes.tar' 'gz')"
(file withExtension: 'xz') fullName displayNl.           "=> /srv/notes.tar.xz"
(file, 'sig') fullName displayNl.                        "=> /srv/notes.tar.gz.sig"
(file relativeTo: '/srv/www/a' asFileReference) pathString displayNl.  "=> ../../notes.tar.gz"
'README' asFileReference extension printNl.              "=> ''"
('x' asFileReference = (FileSystem workingDirectory / 'x')) printNl.   "=> true"
(FileSystem memory / 'x' = (FileSystem memory / 'x')) printNl.         "=> false"
(FileSystem memory / 'x') printNl.                       "=> memory:///x"
[file / ''] on: IllegalName do: [:error | error messageText displayNl].
"=> A file name must be a String that is not empty, not ''"

"Resolving the way from one path to another gets there."
random := Random seed: 7.
somewhere := [AbsolutePath withAll:
    ((1 to: (random nextInteger: 5) - 1) collect: [:each |
        #('a' 'b') at: (random nextInteger: 2)])].
((1 to: 20) allSatisfy: [:each | | from to |
    from := somewhere value.
    to := somewhere value.
    (from resolve: (to relativeTo: from)) canonicalize = to]) printNl.  "=> true"
