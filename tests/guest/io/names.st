| server try |
((NetworkHost addressesOf: 'localhost') includes: '127.0.0.1') printNl.  "=> true"
(NetworkHost addressesOf: '127.0.0.1') printNl.  "=> #('127.0.0.1')"
(#('::1' '127.0.0.1' 'localhost' '') collect: [:each | NetworkHost isAddress: each]) printNl.
"=> #(true true false false)"

server := ServerSocket listenOn: 0 host: 'localhost'.
server address printNl.  "=> '127.0.0.1'"
(Socket connectTo: 'localhost' port: server port) peerAddress printNl.  "=> '127.0.0.1'"

"More look-ups than run at once, of which some are abandoned, leave room for the next."
((1 to: 40) collect: [:index | [NetworkHost addressesOf: 'localhost'] forkAt: 50])
    withIndexDo: [:each :index | index odd ifTrue: [each terminate] ifFalse: [each join]].
(NetworkHost addressesOf: 'localhost' timeout: 5 minutes) notEmpty printNl.  "=> true"

"No query can hold an empty label, so the resolver turns this name down without asking."
try := [:name | [NetworkHost addressesOf: name] on: NameLookupFailure do: [:e | e messageText]].
((try value: 'a..b') beginsWith: 'Cannot find the host ''a..b'': ') printNl.  "=> true"
(try value: '') displayNl.
"=> Cannot find the host '': A name cannot be empty, or hold a space or a control character"
((try value: 'localhost' , (String with: (Character value: 0))) endsWith: 'character') printNl.
"=> true"

[NetworkHost addressesOf: '127.0.0.010'] on: NameLookupFailure do: [:e | e messageText displayNl].
"=> Cannot find the host '127.0.0.010': A number that starts with 0 may be octal or decimal"
