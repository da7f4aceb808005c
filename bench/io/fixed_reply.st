"Answers whatever comes with the same HTTP response, so that wrk measures the sockets alone:

    spyglass bench/io/fixed_reply.st &
    wrk -t1 -c100 -d5s http://127.0.0.1:PORT/"
| server reply |
reply := String crlf join: #('HTTP/1.1 200 OK' 'Content-Length: 5' '' 'hello').
server := ServerSocket listenOn: 0.
server port printNl.
[| socket |
    socket := server accept.
    [[[socket receive isEmpty] whileFalse: [socket send: reply]]
        on: ConnectionClosed do: [:error | error return].
     socket close] spawn] repeat
