"no stress: it walks trees many times; links.st and replacing.st cover the same primitives"
top := (FileReference newTempFilePrefix: 'spyglass-' suffix: '') ensureCreateDirectory.
shell := [:script :folder | (Program shell: script) folder: folder; output].
try := [:block | block on: FileException do: [:error | error class]].

"Only root can give a file away."
shell value: 'mkdir -p tree/sub tree/fixed && cd tree && echo a >sub/a && ln sub/a twin &&
    ln -s ./sub/ link && mkfifo pipe && echo b >fixed/b && (chown -h 12:34 sub/a link || true) &&
    chmod 4750 sub/a && chmod 1770 sub && chmod 500 fixed && chmod 700 . &&
    touch -h -d "2001-02-03 04:05:06.789" . * sub/a' value: top.
listing := [:folder | shell value: 'find . -printf "%p %y %m %U %G %n %T@ %l\n" | sort' value: folder].
original := listing value: top / 'tree'.
original lines size printNl.                                     "=> 8"

top / 'tree' copyAllTo: top / 'copy'.
((listing value: top / 'copy') = original) printNl.              "=> true"
shell value: 'chmod u+w copy/fixed tree/fixed' value: top.

"/dev/shm is another device."
far := '/dev/shm' asFileReference / top basename.
top / 'copy' moveTo: far.
{(listing value: far) = (listing value: top / 'tree'). (top / 'copy') exists} printNl.
"=> #(true false)"
far / 'twin' moveOver: top / 'tree/fixed/b'.
{(top / 'tree/fixed/b') contents trimRight. (far / 'twin') exists} printNl.  "=> #('a' false)"
far deleteAll.

"A copy that fails leaves nothing, even in a directory that was there."
memory := FileSystem memory root.
(try value: [top / 'tree' copyAllTo: memory / 'copy']) printNl.  "=> FileSystemError"
memory childNames printNl.                                       "=> #()"
(top / 'into/twin') ensureCreateFile.
(try value: [top / 'tree' copyAllTo: top / 'into']) printNl.     "=> FileExists"
(top / 'into') childNames printNl.                               "=> #('twin')"

"A link does not hide that the target is inside."
top / 'way' createSymlinkTo: 'tree/sub'.
(try value: [top / 'tree' copyAllTo: top / 'way/copy']) printNl. "=> FileSystemError"
(try value: [top / 'tree' moveTo: top / 'way/new/copy']) printNl.  "=> FileSystemError"
(top / 'tree/sub') childNames printNl.                           "=> #('a')"
top deleteAll.
