"Loading a file that has changed is a hot reload."

file := FileReference newTempFilePrefix: 'reloading' suffix: '.st'.
load := [:source |
    file ensureDelete; writeStreamDo: [:out | out nextPutAll: source].
    [Smalltalk load: file] ensure: [file delete]].

load value: 'Object subclass: Server [
    | served |
    serve: aBlock [ served := #old. aBlock value. ^{#old. served. self version} ]
    version [ ^1 ]
    obsolete [ ]
]'.
server := Server new.

"The running method finishes as it was, though it is gone and its variable has moved."
(server serve: [
    load value: 'Object subclass: Server [
        | port served |
        serve: aBlock [ ^#new ]
        version [ ^2 ]
    ]'.
    Smalltalk garbageCollect]) printNl.  "=> #(#old #old 2)"
(server serve: []) printNl.  "=> #new"
([server obsolete] on: MessageNotUnderstood do: [#dropped]) printNl.  "=> #dropped"

"A definition that is refused says why, and changes nothing."
refusal := [:source |
    ([load value: source] on: LoadError do: [:error | error messageText]) displayNl].
refusal value: 'Absent subclass: Server [ ]'.
"=> cannot define Server: its superclass Absent is not defined"
refusal value: 'Server subclass: Proxy [ ] Proxy subclass: Server [ ]'.
"=> cannot define Server: it would inherit from itself"
refusal value: 'SmallInteger subclass: Server [ ]'.
"=> cannot move Server under SmallInteger, whose instances only the VM makes"
refusal value: 'Absent extend [ ]'.  "=> cannot extend Absent: there is no such class"
refusal value: 'Object extend [ | tag | ]'.
"=> cannot change the layout of Object, on which the VM relies: make a subclass"
server version printNl.  "=> 2"
