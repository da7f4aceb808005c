#!/usr/bin/env spyglass
"Usage: spyglass db.st [PORT]. Runs the shop's database by itself, for main.st to call."

Smalltalk load: 'src'.

server := ShopDatabase new service start listenOn: (Smalltalk arguments at: 1 ifAbsent: ['8081']) asInteger.
Transcript showCr: 'listening on http://127.0.0.1:' , server port printString.
server wait
