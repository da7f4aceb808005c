%% The twin of forest.st. Erlang's timers count whole milliseconds, so each wait here is for the
%% next one, and its lateness is measured from that.
-module(forest).
-export([main/1]).

-type tree() :: nil | {tree(), tree()}.

-spec main([string()]) -> ok.
main([Argument]) ->
    Count = list_to_integer(Argument),
    Forest = array:map(fun(_, _) -> grow(4) end, array:new(Count)),
    Main = self(),
    Timer = spawn_opt(fun() -> keep_time(Main, []) end, [{priority, high}]),
    {Micros, Served} = timer:tc(fun() -> serve(Forest, Count, 1) end),
    Timer ! stop,
    Sorted = receive {lateness, Lateness} -> lists:sort(Lateness) end,
    io:format("~b ~b ~b ~b~n", [
        lists:nth(ceil(length(Sorted) * 0.99), Sorted), lists:last(Sorted), Micros div 1000,
        erts_debug:flat_size(Served) * erlang:system_info(wordsize)]).

-spec grow(non_neg_integer()) -> tree().
grow(0) -> nil;
grow(Depth) -> {grow(Depth - 1), grow(Depth - 1)}.

-spec serve(array:array(tree()), pos_integer(), pos_integer()) -> array:array(tree()).
serve(Forest, Count, Request) when Request > Count * 5 div 2 ->
    Forest;
serve(Forest, Count, Request) ->
    {_, _} = grow(6),
    serve(array:set(Request * 1000003 rem Count, grow(4), Forest), Count, Request + 1).

-spec keep_time(pid(), [integer()]) -> term().
keep_time(Main, Lateness) ->
    Due = erlang:monotonic_time(millisecond) + 1,
    erlang:send_after(Due, self(), tick, [{abs, true}]),
    receive
        tick -> keep_time(Main, [erlang:monotonic_time(microsecond) - Due * 1000 | Lateness]);
        stop -> Main ! {lateness, Lateness}
    end.
