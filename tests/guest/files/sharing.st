"Processes that share a stream, or a job on the disk, lose and mix nothing."
"no stress: it needs many lines"
inParallel := [:block | ((1 to: 4) collect: [:each | block promise]) collect: #value].

"A reader that comes while another waits for the rest of its line gets the next."
pipe := Pipe new.
in := pipe reader binaryReadStream.
pipe writer send: 'ab'.
lines := (1 to: 2) collect: [:each | | line |
    line := [in nextLine] promise.
    [line process state == #waiting] whileFalse: [Processor yield].
    line].
pipe writer send: 'c' , String lf , 'def' , String lf.
(lines collect: [:each | each value asString]) printNl.  "=> #('abc' 'def')"

folder := FileLocator temp / ('sharing-' , UUID new asString).
folder ensureCreateDirectory.
expected := (1 to: 30000) collect: [:each | 'é' , (each printPaddedWith: $0 to: 7)].
folder / 'lines' writeStreamDo: [:out | expected do: [:each | out nextPutAll: each; lf]].
in := (folder / 'lines') readStream.
lines := inParallel value: [ | mine line |
    mine := OrderedCollection new.
    [(line := in nextLine) isNil] whileFalse: [mine add: line].
    mine].
in close.
((lines flatCollect: #yourself as: Array) sorted = expected) printNl.  "=> true"

"A time limit in the middle of a refill."
((1 to: 100) allSatisfy: [:micros |
    folder / 'lines' readStreamDo: [:stream |
        [stream peek] valueWithin: micros microSeconds onTimeout: [].
        stream nextLine = expected first]]) printNl.  "=> true"

1 to: 20 do: [:each | (folder / each printString / 'file') ensureCreateFile].
inParallel value: [(folder / 'lines') ensureDelete. folder ensureDeleteAll].
folder exists printNl.  "=> false"
