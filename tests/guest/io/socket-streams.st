| server stream peer |
server := ServerSocket listenOn: 0.
stream := SocketStream connectTo: '127.0.0.1' port: server port.
peer := server accept.

stream nextPutAll: 'é'; nextPut: $λ; print: 12; nextPut: 0; nextPutAll: #[1]; crlf.
(peer receiveUntil: 0) printNl.  "=> nil"
stream flush.
peer receive printNl.  "=> #[195 169 206 187 49 50 0 1 13 10]"

"A character and a line end may each come in two pieces."
[#(#[97 206] #[187 13] #[10 98 10]) do: [:each | peer send: each. 1 milliSeconds wait]] fork.
{stream nextLine. stream nextLine} printNl.  "=> #('aλ' 'b')"

"Text and bytes mix, even after a peek."
peer send: '3 '; send: #[195 169 0]; send: 'rest;'.
(stream upTo: $ ) printNl.  "=> '3'"
stream peek printNl.  "=> $é"
(stream binary; next: 3) printNl.  "=> #[195 169 0]"
(stream text; upTo: $;) printNl.  "=> 'rest'"

stream timeout: 1 milliSeconds.
([stream next] on: ConnectionTimedOut do: [#late]) printNl.  "=> #late"
stream timeout: nil; maxLineSize: 4.
stream binary.
peer send: 'four' , String lf , 'five!' , String lf.
stream nextLine asString printNl.  "=> 'four'"
([stream nextLine] on: NetworkError do: [:e | e messageText endsWith: 'longer than 4 bytes'])
    printNl.  "=> true"

peer send: 'end'; closeWrite.
stream text upToEnd lines printNl.  "=> #('five!' 'end')"
{stream atEnd. stream next. stream nextLine} printNl.  "=> #(true nil nil)"
stream << 'bye'; close; close.
{stream closed. peer readStream upToEnd} printNl.  "=> #(true 'bye')"
