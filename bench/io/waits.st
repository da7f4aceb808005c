"What it costs to wait for the outside world, and how late a timer is meanwhile."
| server client peer time lateness |
time := [:name :count :block | | start |
    start := Time nanosecondClock.
    count timesRepeat: block.
    (name , ': ' , (Time nanosecondClock - start // count // 1000) printString , ' µs') displayNl].
lateness := [:name | | samples |
    samples := ((1 to: 2000) collect: [:each | | start |
        start := Time nanosecondClock.
        (Delay forMicroseconds: 200) wait.
        (Time nanosecondClock - start) // 1000 - 200]) sorted.
    (name , ': ' , (samples at: 1000) printString , ' µs late at the median') displayNl].

lateness value: 'A 200 µs Delay before any I/O'.
server := ServerSocket listenOn: 0.
client := Socket connectTo: '127.0.0.1' port: server port.
peer := server accept.
[[peer send: peer receive] repeat] forkAt: 50.
lateness value: 'A 200 µs Delay while a socket is awaited'.

time value: 'A round trip between two processes' value: 50000 value: [client send: 'x'; receive].
time value: 'Connect, accept and close' value: 5000 value: [
    (Socket connectTo: '127.0.0.1' port: server port) closeAfter: [server accept close]].
time value: 'Look up localhost' value: 500 value: [NetworkHost addressesOf: 'localhost'].
time value: 'Run /bin/true' value: 200 value: [Program run: #('/bin/true')].
