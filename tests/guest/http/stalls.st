"Bytes that came in time are served, though the program stood still until after their deadline."
HttpLimits subclass: StallingLimits [
    "The rest of the request arrives, and the deadline passes, just as the server begins to wait."
    | arrival |
    arrival: aBlock [ arrival := aBlock ]
    headerDeadline [ arrival value. ^Time nanosecondClock - 1000000 ]
    bodyDeadline [ ^self headerDeadline ]
]

Smalltalk load: 'fixtures/RawClient.st'.
limits := StallingLimits new.
server := HttpServer new.
server instVarNamed: #limits put: limits.
server post: '/' do: [:request | request bytes size printString , '!']; listenOn: 0.
try := [:before :after | | client |
    client := RawClient to: server.
    limits arrival: [limits arrival: []. client send: after].
    (client send: before; through: '|') displayNl].

try value: 'POST / HTTP/1.1|Ho' value: 'st: h||'.                        "=> HTTP/1.1 200 OK|"
try value: 'POST / HTTP/1.1|Host: h|Content-Length: 4||ab' value: 'cd'.  "=> HTTP/1.1 200 OK|"
try value: 'POST / HTTP/1.1|Host: h|Content-Length: 4||ab' value: 'c'.   "=> HTTP/1.1 408 Request Timeout|"

"A long primitive holds the VM, which then fires its timers before it looks for input."
listener := ServerSocket listenOn: 0.
writer := Socket connectTo: '127.0.0.1' port: listener port.
socket := listener accept.
huge := (1 bitShift: 8000000) - 1.
[reading := [socket receiveWithin: 2 milliSeconds] promise.
 Processor yield.
 reading isPending] whileFalse.
[writer send: 'in time'. huge * huge] valueAt: 50.
reading value asString displayNl.                  "=> in time"
