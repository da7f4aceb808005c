| server port client peer try |
server := ServerSocket listenOn: 0.
port := server port.
try := [:block |
    block on: Error do: [:error |
        (error class name , ': ' , (error messageText copyReplaceAll: port printString with: 'P'))
            displayNl]].

try value: [ServerSocket listenOn: port].
"=> AddressInUse: Cannot listen on 127.0.0.1:P: Address already in use"
try value: [ServerSocket listenOn: 65536].
"=> InvalidArgument: A port is an Integer from 0 to 65535, not 65536"
try value: [Socket connectTo: '127.0.0.1' port: '80'].
"=> InvalidArgument: A port is an Integer from 0 to 65535, not '80'"
try value: [Socket connectTo: nil port: port].
"=> InvalidArgument: A host is named by a String, not nil"
try value: [Socket connectTo: '127.0.0.1' port: port timeout: 5].
"=> InvalidArgument: A time-out is a Duration or nil, not 5"
try value: [ServerSocket new].
"=> IllegalOperation: ServerSocket has no use for new: see its class comment"

"The server holds the port only on 127.0.0.1."
try value: [Socket connectTo: '127.0.0.2' port: port].
"=> ConnectionRefused: Cannot connect to 127.0.0.2:P: Connection refused"

client := Socket connectTo: '127.0.0.1' port: port.
peer := server accept.
try value: [client send: 1e20].
"=> InvalidArgument: Only a String or a ByteArray can be sent, not 100000000000000000000"
try value: [client receiveUntil: #soon].
"=> InvalidArgument: A deadline is a time on Time nanosecondClock or nil, not #soon"

"Sending to an end that has gone is an error, and not a SIGPIPE."
peer close.
([[client send: 'more'] repeat] on: NetworkError do: [:error | error class]) printNl.
"=> ConnectionClosed"

client := Socket connectTo: '127.0.0.1' port: port.
try value: [client closeWrite; send: 'x'].
"=> ConnectionClosed: Cannot send to 127.0.0.1:P: This end has been closed for writing"
try value: [client close; receive].
"=> ConnectionClosed: Cannot receive from 127.0.0.1:P: This end has been closed"
try value: [client send: 'x'].
"=> ConnectionClosed: Cannot send to 127.0.0.1:P: This end has been closed"
