server := UdpSocket onPort: 0.
client := UdpSocket onPort: 0.
echo := [| each | [(each := server receive) isNil] whileFalse: [server send: each bytes reversed to: each peerAddress port: each peerPort]] spawn.

client send: 'abc' to: 'localhost' port: server port; send: #[] to: '127.0.0.1' port: server port.
{client receive text. client receive bytes. client receiveWithin: 5 milliSeconds} printNl.  "=> #('cba' #[] nil)"
(client send: (ByteArray new: 65507) to: server address port: server port; receive) bytes size printNl.  "=> 65507"
([client send: (ByteArray new: 65508) to: server address port: server port] on: NetworkError do: [#refused]) printNl.  "=> #refused"
([UdpSocket onPort: server port] on: NetworkError do: [:error | error class]) printNl.  "=> AddressInUse"

server close.
echo join.
'ended' displayNl.  "=> ended"
