"Whatever one request leaves in its process, the next on the same connection does not find."
ProcessLocalVariable subclass: Tenant [ Tenant class >> isInheritable [ ^true ] ]

Smalltalk load: 'fixtures/RawClient.st'.
user := ProcessLocalVariable new.
held := nil.
late := [].
server := HttpServer new.
server get: '/look' do: [ | process |
    late value.
    process := Processor activeProcess.
    {user value. Tenant value. process mailboxSize. process name. process priority. process links size.
     process trapsExits. process registeredName} printString , '.'].
server listenOn: 0.
client := RawClient to: server.
leave := [:handler |
    server get: '/leave' do: [held := Processor activeProcess. handler value. nil].
    client send: 'GET /leave HTTP/1.1|Host: h||'; through: '||'].
look := [client send: 'GET /look HTTP/1.1|Host: h||'; through: '||'; through: '.'].
clean := look value.
clean displayNl.  "=> #(nil nil 0 'http connection' 40 0 false nil)."

({[user value: 'alice']. [held send: #secret]. [held name: 'alice']. [held priority: 20].
  [[Semaphore new wait] spawnLink]. [held trapExits: true]. [held registerAs: #alice]}
    collect: [:each | leave value: each. look value = clean]) printNl.
"=> #(true true true true true true true)"

"Nor does mail that comes between the two."
leave value: [].
held send: #secret.
(look value = clean) printNl.                      "=> true"

"Nor mail that comes during the second, if the first had mail, waited for some, or started a process."
late := [held send: #secret].
({[held send: #first. Process receive].
  [Process receive: [:any | true] timeout: 0 seconds ifNone: []].
  [[Process receive] valueWithin: 1 milliSeconds onTimeout: []].
  [[] spawn]}
    collect: [:each | leave value: each. look value = clean]) printNl.  "=> #(true true true true)"
server connectionCount printNl.                    "=> 1"
client close.
server stop; wait.

"Each request inherits from the process that began to listen, and not from the request before."
Tenant value: #ours.
server listenOn: 0.
client := RawClient to: server.
leave value: [Tenant value: #theirs].
look value displayNl.  "=> #(nil #ours 0 'http connection' 40 0 false nil)."
