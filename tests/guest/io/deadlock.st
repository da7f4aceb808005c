"Open sockets, a running child and waits that are over do not hide a deadlock."
| server client child |
server := ServerSocket listenOn: 0.
client := Socket connectTo: '127.0.0.1' port: server port.
child := (Program command: #('cat')) start.
client receiveWithin: 1 milliSeconds.
([client receive] forkAt: 50) terminate.
([child wait] forkAt: 50) terminate.
'waiting' displayNl.  "=> waiting"
Semaphore new wait.  "exit: 1"  "stderr: eadlock"
