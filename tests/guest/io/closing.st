"no stress: it moves megabytes"
server := ServerSocket listenOn: 0.
reply := ByteArray new: 1000000.

"The reply arrives though the request is unread, and though more of it comes after the close."
client := Socket connectTo: '127.0.0.1' port: server port.
client send: (ByteArray new: 5000).
peer := server accept.
sender := [peer send: reply; close] fork.
count := 0.
[sender joinWithin: 10 milliSeconds] whileFalse: [count := count + client receive size].
client send: 'more'.
(count + client receiveAll size) printNl.  "=> 1000000"

"A client that sends all before it reads still gets an early answer."
client := Socket connectTo: '127.0.0.1' port: server port.
client send: (ByteArray new: 5000).
server accept send: 'no'; close.
client send: reply.
client receiveAll asString printNl.  "=> 'no'"

"A flush that times out may be tried again, and sends each byte once."
pipe := Pipe new.
out := pipe writer binaryWriteStream.
out wrappedStream timeout: 1 milliSeconds.
{[out nextPutAll: reply]. [out flush]} do: [:each | each on: PipeError do: ['late' displayNl]].
"=> late"
"=> late"
out wrappedStream timeout: nil.
[out close] fork.
pipe reader receiveAll size printNl.  "=> 1000000"

"A write that is larger than the buffer has gone out when it returns."
pipe := Pipe new.
[pipe writer binaryWriteStream nextPutAll: reply. pipe writer close] fork.
pipe reader receiveAll size printNl.  "=> 1000000"
