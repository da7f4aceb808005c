| server client peer |
server := ServerSocket listenOn: 0.
(server port > 0) printNl.  "=> true"
client := Socket connectTo: '127.0.0.1' port: server port.
peer := server accept.
{peer peerAddress. client localAddress} printNl.  "=> #('127.0.0.1' '127.0.0.1')"
{peer peerPort = client localPort. client peerPort = server port} printNl.  "=> #(true true)"

"Text goes out as UTF-8, and bytes as they are."
client send: 'aé'.
peer receive printNl.  "=> #[97 195 169]"
client send: 'λ'.
peer receive printNl.  "=> #[206 187]"
peer send: ''; send: #[0 255].
client receive printNl.  "=> #[0 255]"

"A reader blocks nobody else."
['meanwhile' displayNl. peer send: #later] fork.
client receive utf8Decoded displayNl.
"=> meanwhile"
"=> later"

"A deadline answers nil, and loses nothing that comes afterwards."
(client receiveWithin: 2 milliSeconds) printNl.  "=> nil"
(client receiveUntil: 0) printNl.  "=> nil"
(server acceptWithin: 1 milliSeconds) printNl.  "=> nil"
peer send: #[1].
client receive printNl.  "=> #[1]"

"Asking without waiting finds bytes too, whether or not a read is under way."
#(true false) do: [:isUnderWay | | bytes |
    isUnderWay ifTrue: [client receiveWithin: 1 milliSeconds].
    peer send: #[2].
    [(bytes := client receiveUntil: 0) isNil] whileTrue.
    bytes printNl].
"=> #[2]"
"=> #[2]"

"Each direction ends by itself, and the end may come with the last bytes."
client send: 'last'; closeWrite.
peer receiveAll utf8Decoded printNl.  "=> 'last'"
peer receive printNl.  "=> #[]"
peer send: 'reply'; close.
client receiveAll utf8Decoded printNl.  "=> 'reply'"
{client isOpen. peer isOpen} printNl.  "=> #(true false)"
client close; close; closeWrite.
client peerAddress printNl.  "=> '127.0.0.1'"
server close.
server accept printNl.  "=> nil"
