| server client peer done reader connect |
server := ServerSocket listenOn: 0.
connect := [
    client := Socket connectTo: '127.0.0.1' port: server port.
    peer := server accept].
done := SharedQueue new.

"Two processes wait on one socket, and each piece goes to one of them, in turn."
connect value.
#(first second) do: [:name | [done nextPut: name -> peer receive] forkAt: 50].
client send: #[1].
done next printNl.  "=> #first->#[1]"
client send: #[2].
done next printNl.  "=> #second->#[2]"

"A waiter that is terminated, suspended or timed out takes nothing with it."
reader := [peer receive. done nextPut: #wrong] forkAt: 50.
reader terminate.
([peer receive] valueWithin: 1 milliSeconds onTimeout: [#late]) printNl.  "=> #late"
reader := [done nextPut: peer receive] forkAt: 50.
reader suspend.
client send: #[3].
peer receive printNl.  "=> #[3]"
reader resume.
client send: #[4].
done next printNl.  "=> #[4]"

"Closing wakes readers, writers and acceptors."
[[peer receive] on: ConnectionClosed do: [done nextPut: #reader]] forkAt: 50.
[[[peer send: (ByteArray new: 1000000)] repeat] on: ConnectionClosed do: [done nextPut: #writer]]
    forkAt: 50.
2 timesRepeat: [[done nextPut: server accept] forkAt: 50].
peer close.
{done next. done next} printNl.  "=> #(#reader #writer)"
server close.
{done next. done next} printNl.  "=> #(nil nil)"

"A process that never waits does not keep a more urgent one from its input."
server := ServerSocket listenOn: 0.
connect value.
reader := [peer receive] forkAt: 50.
client send: #[5].
[reader isTerminated] whileFalse.
'served' displayNl.  "=> served"
