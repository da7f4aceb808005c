#!/usr/bin/env spyglass
"Usage: spyglass main.st [PORT [ADMIN-PORT]]. Port 0 picks a free one."

Smalltalk load: 'src'.

portAt := [:index :default |
    | text |
    text := Smalltalk arguments at: index ifAbsent: [default].
    (text isAllDigits and: [text asInteger <= 65535]) ifFalse: [
        Stdio stderr << 'kv: a port is a number from 0 to 65535, not '; print: text; lf; flush.
        Smalltalk exit: 2].
    text asInteger].

server := KvServer new startOn: (portAt value: 1 value: '8080') admin: (portAt value: 2 value: '0').
Transcript showCr: 'listening on ' , server url; showCr: 'admin on ' , server adminUrl.
server wait
