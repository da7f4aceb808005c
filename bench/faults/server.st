"The server of bench/isolation: a healthy route, beside one kind of fault, which its argument names.
 GET /failures answers how many times the guilty failed as they should, and how many others did."

Object subclass: Hoard [
    Kept := nil.
    Hoard class >> kept [ ^Kept ifNil: [Kept := OrderedCollection new] ]
    Hoard class >> forget [ Kept := nil ]
    fall [ ^self fall + 1 ]
]

fault := Smalltalk arguments first.
guilty := innocent := 0.
Log level: #warning.
supervisor := Supervisor oneForOne maxRestarts: 1000000 within: 1 seconds; yourself.
fillUp := [:store | [1000 timesRepeat: [store value add: (Array new: 20)]. 1 milliSeconds wait] repeat].
guiltyChild := [:aBlock |
    supervisor child: #guilty do: [aBlock on: OutOfMemory do: [Hoard forget. guilty := guilty + 1]]].
innocentChild := [:name :aBlock |
    supervisor child: name do: [aBlock ifCurtailed: [innocent := innocent + 1]]].

innocentChild value: #busy value: [[(1 to: 2000) collect: [:each | each printString]. 1 milliSeconds wait] repeat].
fault = 'leak' ifTrue: [guiltyChild value: [| kept | kept := OrderedCollection new. fillUp value: [kept]]].
fault = 'class-variable' ifTrue: [guiltyChild value: [fillUp value: [Hoard kept]]].
fault = 'mailbox' ifTrue: [
    guiltyChild value: [[Process receive. 1 seconds wait] repeat].
    innocentChild value: #sender value: [
        [(Process named: #guilty) ifNotNil: [:sink | 1000 timesRepeat: [sink send: (Array new: 20)]].
         1 milliSeconds wait] repeat]].
supervisor start.

page := String new: 5000000 withAll: $a.
counted := [:aBlock | aBlock ifCurtailed: [guilty := guilty + 1]].
server := HttpServer new.
server limits handlerTimeout: 1 seconds; writeTimeout: 1 seconds.
server
    get: '/healthy' do: [(1 to: 20) collect: [:each | each printString]];
    get: '/loop' do: [counted value: [[true] whileTrue]];
    get: '/recursion' do: [counted value: [Hoard new fall]];
    get: '/page' do: [page];
    post: '/upload' do: ['whole'];
    get: '/failures' do: [guilty printString , ' ' , innocent printString];
    listenOn: 0.
Transcript showCr: 'listening on http://127.0.0.1:' , server port printString.
server wait
