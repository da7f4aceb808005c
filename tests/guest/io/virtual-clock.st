"options: --virtual-clock"
| server client peer start |
server := ServerSocket listenOn: 0.
client := Socket connectTo: '127.0.0.1' port: server port.
peer := server accept.

"A deadline is on the VM's clock, so an hour's wait is skipped, but not past bytes that have come."
start := Time nanosecondClock.
(client receiveWithin: 1 hours) printNl.  "=> nil"
(Time nanosecondClock - start // 60000000000) printNl.  "=> 60"
peer send: #[1].
(client receiveWithin: 1 hours) printNl.  "=> #[1]"
