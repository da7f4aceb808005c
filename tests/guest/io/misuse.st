"Any code can name a primitive, and give it the wrong kind of handle."
Object subclass: Misuser [
    receive: handle until: deadline [ <primitive: 'channelReceive'> ^#failed ]
    send: handle data: data until: deadline [ <primitive: 'channelSend'> ^#failed ]
    flush: handle until: deadline [ <primitive: 'channelFlush'> ^#failed ]
    accept: handle until: deadline [ <primitive: 'socketAccept'> ^#failed ]
    connect: handle until: deadline [ <primitive: 'socketFinishConnecting'> ^#failed ]
    localEnd: handle [ <primitive: 'socketLocalEnd'> ^#failed ]
    pid: handle [ <primitive: 'programPid'> ^#failed ]
    start: path with: arguments and: variables in: folder on: streams group: flag [
        <primitive: 'programStart'>
        ^#failed
    ]
]
| user server pipe closed nameOf |
user := Misuser new.
server := (ServerSocket listenOn: 0) handle.
pipe := Pipe new writer handle.
closed := (ServerSocket listenOn: 0) close handle.
nameOf := [:result | result isInteger ifTrue: [(OSError for: result) name] ifFalse: [result]].
({user receive: nil until: nil. user accept: pipe until: nil. user connect: server until: nil.
  user pid: server. user localEnd: pipe. user send: server data: 'x' until: nil}
    collect: nameOf) printNl.
"=> #(#failed #failed #failed #failed 'ENOTSOCK' 'EPIPE')"
({user receive: closed until: nil. user flush: closed until: nil. user accept: closed until: nil.
  user start: '/bin/true' with: #('true') and: #() in: '' on: {closed. 1. 2} group: false}
    collect: nameOf) printNl.
"=> #('EBADF' 'EBADF' 'EBADF' 'EBADF')"
(#(#(0 1) #(0 1 3) #(0 1 nil)) collect: [:streams |
    user start: '/bin/true' with: #('true') and: #() in: '' on: streams group: false]) printNl.
"=> #(#failed #failed #failed)"
