| server client peer block received writers pipe texts |
server := ServerSocket listenOn: 0.
client := Socket connectTo: '127.0.0.1' port: server port.
peer := server accept.

"Every size near that of the read-ahead buffer arrives intact, when the reader is already waiting."
(#(1 511 512 513 1024 70000) allSatisfy: [:size | | sent stream |
    sent := ByteArray new: size.
    1 to: size do: [:index | sent at: index put: index \\ 251].
    [client send: sent] fork.
    (peer binaryReadStream next: size) = sent]) printNl.  "=> true"

"Sends that are too large for the system's buffers do not interleave."
block := 6000000.
writers := #(1 2 3) collect: [:mark | [client send: (ByteArray new: block withAll: mark)] spawn].
[writers do: [:each | each join]. client closeWrite] fork.
received := peer receiveAll.
received size printNl.  "=> 18000000"
((0 to: 2) collect: [:index | | piece |
    piece := received copyFrom: index * block + 1 to: index + 1 * block.
    piece = (ByteArray new: block withAll: piece first) ifTrue: [piece first]]) sorted printNl.
"=> #(1 2 3)"

"A send that runs out of time still goes out whole, and before the end."
(peer send: (ByteArray new: 40000000) within: 1 milliSeconds) printNl.  "=> false"
(peer send: 'never begun' within: 1 milliSeconds) printNl.  "=> false"
peer closeWrite.
received := 0.
[(block := client receive) isEmpty] whileFalse: [received := received + block size].
received printNl.  "=> 40000000"

"A large String goes out as UTF-8 in pieces, whatever its width."
pipe := Pipe new.
texts := #($a $é $€) collect: [:each | (String new: 70000 withAll: $x) , (String new: 9000 withAll: each)].
[texts do: [:each | pipe writer send: each]. pipe writer close] fork.
(pipe reader receiveAll = ('' join: texts) utf8Encoded) printNl.  "=> true"
