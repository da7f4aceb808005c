"The primitives behind a load are safe with whatever they are given."

Smalltalk load: 'fixtures/Workshop.st'.
load := SourceLoad new setPending: nil.
{[SourceLoad run: 3]. [load installPackage: nil]. [load install: 1 from: 2]. [load release: load]}
    do: [:each | each failure printNl].
"=> #PrimitiveFailed"
"=> #PrimitiveFailed"
"=> #PrimitiveFailed"
"=> #PrimitiveFailed"

Workshop during: [:shop |
    | pending record |
    shop run: 'Object subclass: Box [ | a | Shared := 1. ]'.
    shop run: 'Object subclass: Box [ | b | ] kept := SourceLoad current'.
    pending := kept instVarNamed: #pending.
    record := (kept instVarNamed: #records) last.
    3 timesRepeat: [load installPackage: pending; release: pending; prepareScripts: pending].
    load undo: record first values: #(3) leftovers: #().
    load undo: record first values: #() leftovers: #().  "stderr: could not be undone"
    Box instVarNames printNl.  "=> #(#b)"
    2 timesRepeat: [
        load undo: record first values: record second leftovers: {3. #a. 1. Box new. 4. 5. nil}].
    Box instVarNames printNl  "=> #(#a)"
]
