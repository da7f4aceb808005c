"An echo server with a process for each connection."
| server clients |
server := ServerSocket listenOn: 0.
[[server accept ifNil: [false] ifNotNil: [:socket |
    [| bytes |
     [(bytes := socket receive) isEmpty] whileFalse: [socket send: bytes].
     socket close] spawn.
    true]] whileTrue] spawn.
clients := (1 to: 100) collect: [:index | SocketStream connectTo: '127.0.0.1' port: server port].
3 timesRepeat: [
    clients withIndexDo: [:each :index | each print: index; lf; flush].
    ((clients collect: [:each | each nextLine asInteger]) = (1 to: 100) asArray) printNl].
"=> true"
"=> true"
"=> true"
(clients allSatisfy: [:each | each closeWrite; atEnd]) printNl.  "=> true"
