"no stress: it makes hundreds of paths, and paths.st covers the same code"
('/p/q/r' asFileReference relativeTo: '/p/x/../q' asFileReference) pathString printNl.  "=> 'r'"
base := '/p/q' asFileReference / '..'.
(base resolve: ('/p/z' asFileReference relativeTo: base)) canonicalize fullName printNl.  "=> '/p/z'"
file := 'notes.txt' asFileReference.
up := '.' asFileReference parent.
((up resolve: (file relativeTo: up)) asAbsolute canonicalize = file asAbsolute) printNl.  "=> true"

['a' asPath relativeTo: '..' asPath] on: FileSystemError do: [:error | error messageText displayNl].
"=> The way from '..' to 'a' depends on the working directory. Use file references"
('/a' asPath contains: '/a/../etc' asPath) printNl.  "=> false"
('.' asPath contains: '../x' asPath) printNl.        "=> false"

"Resolving the way from one path to another gets there."
random := Random seed: 13.
somewhere := [:kind | kind withAll:
    ((2 to: (random nextInteger: 6)) collect: [:each | #('a' 'b' '..' '.') atRandom: random])].
anywhere := [somewhere value: ({AbsolutePath. RelativePath} atRandom: random)].
((1 to: 300) allSatisfy: [:each | | from to |
    from := somewhere value: AbsolutePath.
    to := somewhere value: AbsolutePath.
    (from resolve: (to relativeTo: from)) canonicalize = to canonicalize]) printNl.  "=> true"
((1 to: 300) allSatisfy: [:each | | from to |
    from := anywhere value asFileReference.
    to := anywhere value asFileReference.
    (from resolve: (to relativeTo: from)) asAbsolute canonicalize = to asAbsolute canonicalize])
    printNl.  "=> true"

"It gets to the same file when links are on the way."
top := FileReference newTempFilePrefix: 'spyglass-' suffix: ''.
(top / 'a/b/c') ensureCreateDirectory.
top / 'link' createSymlinkTo: 'a/b'.
places := #('a' 'a/b/c' 'link' 'link/c' 'link/..' 'link/c/../..') collect: [:each | top / each].
(places allSatisfy: [:from | places allSatisfy: [:to |
    (from resolve: (to relativeTo: from)) inode = to inode]]) printNl.  "=> true"
(top / 'link/c' relativeTo: top) pathString printNl.  "=> 'link/c'"
top deleteAll.
