"A read that is cut short takes nothing. Each is cut once, after the first part of its bytes."
server := ServerSocket listenOn: 0.
stream := SocketStream connectTo: '127.0.0.1' port: server port.
peer := server accept.
lf := String lf.

timeOut := [:read |
    stream timeout: 1 milliSeconds.
    ([read value] on: ConnectionTimedOut do: [#late]) == #late ifFalse: ['not cut' displayNl].
    stream timeout: nil].
check := [:first :rest :read |
    peer send: first.
    stream atEnd.
    timeOut value: read.
    peer send: rest.
    read value printNl].

check value: 'PAY 100' value: '5' , lf value: [stream nextLine].               "=> 'PAY 1005'"
check value: 'é' , String cr value: lf value: [stream nextLine].               "=> 'é'"
check value: 'ab' value: 'c' value: [stream next: 3].                          "=> 'abc'"
check value: 'ab' value: 'c;' value: [stream upTo: $;].                        "=> 'abc'"
check value: 'ab<' value: '=' value: [stream upToAll: '<='].                   "=> 'ab'"
check value: 'ab' value: 'c,' value: [stream upToAnyOf: ';,'].                 "=> 'abc'"
check value: '12' value: '3|' value: [stream nextWhile: #isDigit].             "=> '123'"
check value: 'a|' value: '|b|.' value: [stream nextDelimited: $|].             "=> 'a|b'"
check value: '<' value: '=' value: [stream match: '<='].                       "=> true"
check value: 'a' value: ';' value: [stream skipTo: $;].                        "=> true"
check value: 'a' value: 'bc' value: [stream skip: 2; next].                    "=> $c"
check value: #[97 226 130] value: #[172] value: [stream next: 2].              "=> 'a€'"
peer send: #[97 226].
stream next.
timeOut value: [stream next].
peer send: #[130 172].
stream peek printNl.                                                           "=> $€"
(stream binary; next: 3) printNl.                                              "=> #[226 130 172]"

check value: #[1] value: #[2] value: [stream uint16].                          "=> 258"
check value: #[0 2 97] value: #[98] value: [stream string].                    "=> 'ab'"
check value: #[2 97] value: #[98] value: [stream nextString].                  "=> 'ab'"
check value: #[1] value: #[2] value: [stream nextInto: (ByteArray new: 2)].    "=> #[1 2]"
check value: #[1] value: #[2 10] value: [stream nextLine].                     "=> #[1 2]"

"The handler of the time-out finds the bytes too."
peer send: 'PAY 100'.
stream text; timeout: 1 milliSeconds.
([stream nextLine] on: ConnectionTimedOut do: [
    peer send: '5' , lf. stream timeout: nil; nextLine]) printNl.              "=> 'PAY 1005'"

"A line that is no text does not stand in the way of the next."
peer send: #[97 255 10 98 10].
[stream nextLine] on: ZnInvalidUTF8 do: [stream next].
stream nextLine printNl.                                                       "=> 'b'"

"So it is with a time limit from outside, over several waits, and with no stream at all."
pipe := Pipe new.
text := pipe reader readStream.
#('one ' 'two ' 'three') do: [:each |
    pipe writer send: each.
    [text upToEnd] valueWithin: 2 milliSeconds onTimeout: []].
pipe writer close.
text upToEnd printNl.                                                          "=> 'one two three'"

pipe := Pipe new.
pipe writer send: #[1].
(pipe reader receiveAllUntil: 0) printNl.                                      "=> nil"
pipe writer send: #[2].
[pipe reader receiveAll] valueWithin: 2 milliSeconds onTimeout: [].
pipe writer send: #[3]; close.
pipe reader receiveAll printNl.                                                "=> #[1 2 3]"
