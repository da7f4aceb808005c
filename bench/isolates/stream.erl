%% The twin of the stream in messages.st. Prints the nanoseconds of a message.
-module(stream).
-export([main/0]).

main() ->
    Count = 3000000,
    Main = self(),
    Sink = spawn(fun() -> Main ! add_up(Count, 0) end),
    Start = erlang:monotonic_time(nanosecond),
    send(Sink, 1, Count),
    Sum = Count * (Count + 1) div 2,
    receive Sum -> io:format("~p~n", [(erlang:monotonic_time(nanosecond) - Start) div Count]) end.

add_up(0, Sum) -> Sum;
add_up(Left, Sum) -> receive {tick, Number} -> add_up(Left - 1, Sum + Number) end.

send(_, Number, Count) when Number > Count -> done;
send(Sink, Number, Count) ->
    Sink ! {tick, Number},
    send(Sink, Number + 1, Count).
