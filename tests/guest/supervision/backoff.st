"With a back-off, a supervisor waits longer and longer before a restart, and stays responsive."
"options: --virtual-clock"

log := OrderedCollection new.
origin := 0.
now := [(Time nanosecondClock - origin) // 10000000 * 10].
show := [log asArray printNl. log removeAll. origin := Time nanosecondClock].
crash := [:name | (Process named: name) exit: #crash; join].
add := [:to :names | names do: [:name | to child: name do: [[log add: name; add: now value] valueUnpreemptively. Process receive]]].
begin := [:it | it start. log removeAll. origin := Time nanosecondClock. it].

"The waits double up to the longest, and the default limit does not end them."
life := 0 seconds.
supervisor := Supervisor oneForOne backoffFrom: 100 milliSeconds to: 1 second.
origin := Time nanosecondClock.
supervisor child: #it do: [log add: now value. life wait]; start.
4 seconds wait.
log asArray printNl.  "=> #(0 100 300 700 1500 2500 3500)"

"A run as long as the longest wait resets them, and a shorter one does not."
log removeAll.
life := 900 milliSeconds.
1 second wait.
life := 1 second.
2 seconds wait.
life := 0 seconds.
1 second wait.
show value.  "=> #(4500 6400 7500 7700)"
supervisor stop.

"Each child has its own wait. Meanwhile the supervisor answers at once, and stops at once."
supervisor := Supervisor oneForOne backoffFrom: 1 second to: 1 minute.
add value: supervisor value: #(a b c).
begin value: supervisor.
crash value: #a.
1500 milliSeconds wait.
#(a b c) do: crash.
{Process named: #a. supervisor children size. supervisor isRunning} printNl.  "=> #(nil 0 true)"
supervisor removeChild: #c.
add value: supervisor value: #(d).
10 seconds wait.
show value.  "=> #(#a 1000 #d 1500 #b 2500 #a 3500)"
crash value: #a.
supervisor stop.
now value printNl.  "=> 0"
1 hour wait.
show value.  "=> #()"

"A new run begins with the shortest wait."
begin value: supervisor.
crash value: #a.
2 seconds wait.
show value.  "=> #(#a 1000)"
supervisor stop.

"A group stops at once, and starts together and in order. A temporary child is dropped."
supervisor := Supervisor oneForAll backoffFrom: 1 second to: 1 minute.
add value: supervisor value: #(a b c).
supervisor child: #once restart: #temporary do: [Process receive].
begin value: supervisor.
2 timesRepeat: [crash value: #b. 10 milliSeconds wait. log add: supervisor children size. 4990 milliSeconds wait].
show value.  "=> #(0 #a 1000 #b 1000 #c 1000 0 #a 7000 #b 7000 #c 7000)"
{supervisor restartCount. supervisor children size} printNl.  "=> #(2 3)"
supervisor stop.

"A later child neither starts before an earlier one, nor has its wait cut short by it."
supervisor := Supervisor restForOne backoffFrom: 1 second to: 1 minute.
add value: supervisor value: #(a b c).
begin value: supervisor.
crash value: #c.
500 milliSeconds wait.
crash value: #b.
5 seconds wait.
show value.  "=> #(#b 1500 #c 1500)"
crash value: #c.
500 milliSeconds wait.
crash value: #a.
5 seconds wait.
show value.  "=> #(#a 1500 #b 1500 #c 2000)"
supervisor stop.

"A limit that was asked for holds, and giving up does not wait."
supervisor := Supervisor oneForOne maxRestarts: 2 within: 1 minute; backoffFrom: 1 second to: 1 minute.
supervisor child: #it do: [log add: now value]; onGiveUp: [log add: #gaveUp; add: now value]; start; wait.
show value.  "=> #(0 1000 3000 #gaveUp 3000)"

"The name may be taken during the wait."
supervisor := Supervisor oneForOne backoffFrom: 1 second to: 1 minute.
supervisor child: #it do: []; onGiveUp: [:failure | failure reason messageText displayNl]; start.
Processor activeProcess registerAs: #it.
supervisor wait.  "=> #it is the name of <0.1.0> main already"

{{0 seconds. 1 second}. {2 seconds. 1 second}. {1 second. nil}} do: [:pair |
    [supervisor backoffFrom: pair first to: pair last] on: InvalidArgument do: [:error | error messageText displayNl]].
"=> A back-off goes from a time above zero to one at least as long, not from 0 ms to 1000 ms"
"=> A back-off goes from a time above zero to one at least as long, not from 2000 ms to 1000 ms"
"=> Expected a Duration, such as 5 seconds, not nil"
