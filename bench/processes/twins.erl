%% The Erlang twins of the programs in this folder. Each prints what its twin does.
-module(twins).
-export([spawn/0, message/0, parked/0]).

spawn() ->
    Count = 2000000,
    report(Count, Count, fun() -> spawn_each(Count, 0) end).

spawn_each(0, Sum) -> Sum;
spawn_each(Each, Sum) ->
    Me = self(),
    spawn(fun() -> Me ! Each end),
    receive Reply -> spawn_each(Each - 1, Sum + Reply) end.

message() ->
    Count = 3000000,
    Echo = spawn(fun echo/0),
    report(Count, 2 * Count, fun() -> ask_each(Echo, Count, 0) end).

echo() ->
    receive {From, Number} -> From ! Number end,
    echo().

ask_each(_, 0, Sum) -> Sum;
ask_each(Echo, Each, Sum) ->
    Echo ! {self(), Each},
    receive Reply -> ask_each(Echo, Each - 1, Sum + Reply) end.

report(Count, Operations, Work) ->
    Start = erlang:monotonic_time(nanosecond),
    Sum = Work(),
    Time = erlang:monotonic_time(nanosecond) - Start,
    Sum = Count * (Count + 1) div 2,
    io:format("~b~n", [Time div Operations]).

parked() ->
    Count = 1000000,
    Before = resident_bytes(),
    All = [spawn(fun() -> receive _ -> ok end end) || _ <- lists:seq(1, Count)],
    timer:sleep(100),
    io:format("~b~n", [(resident_bytes() - Before) div length(All)]).

resident_bytes() ->
    {ok, Text} = file:read_file("/proc/self/statm"),
    4096 * binary_to_integer(lists:nth(2, binary:split(Text, <<" ">>, [global]))).
