#!/usr/bin/env spyglass
"Usage: spyglass main.st [PORT [DATABASE-URL]]. With no URL, the database runs in this VM too."

Smalltalk load: 'src'.

db := Smalltalk arguments size > 1
    ifTrue: [Service named: #db at: Smalltalk arguments second]
    ifFalse: [ShopDatabase new service start].
server := ((Shop over: db) startOn: (Smalltalk arguments at: 1 ifAbsent: ['8080']) asInteger) server.
Transcript showCr: 'listening on http://127.0.0.1:' , server port printString.
server wait
