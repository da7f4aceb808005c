"Guest code hears events."

log := DTrace trace: 'dtrace*' during: [dtrace(#[0 255]). DTrace event: #sale with: 3 with: 'tea'].
(log collect: [:each | each probe]) asArray printNl.  "=> #(#dtrace #dtrace_event)"
(log first at: #data) printNl.  "=> #[0 255]"
log last printNl.  "=> <0.1.0> dtrace_event tag='sale' number=3 text='tea'"
(log first time <= log last time and: [log last time <= Time nanosecondClock]) printNl.  "=> true"

"A subscriber counts as a tracer, for just as long as it listens."
DTrace trace: 'dtrace' during: [is_dtrace_on() printNl].  "=> true"
[DTrace trace: 'dtrace' during: [1 / 0]] on: ZeroDivide do: [nil].
is_dtrace_on() printNl.  "=> false"

"A full queue keeps the oldest, and counts the rest."
small := DTrace subscribe: 'dtrace' capacity: 2.
#('a' 'b' 'c' 'd' 'e') do: [:each | dtrace(each)].
{small size. small droppedCount. (small next at: #data) asString} printNl.  "=> #(2 3 'a')"
small close; next.
small next printNl.  "=> nil"

"A reader waits for the next event, or gives up."
waiting := DTrace subscribe: 'dtrace_event'.
(waiting nextWithin: 1 milliSeconds) printNl.  "=> nil"
[DTrace event: #late with: 1 with: ''] fork.
(waiting next at: #tag) printNl.  "=> 'late'"
waiting close.

"One that listens to everything does not keep itself busy."
names := OrderedCollection new.
heard := Semaphore new.
all := DTrace on: 'process_*,method_*,semaphore_*,scheduler_*,object_alloc' do: [:event |
    event probe = #process_spawn ifTrue: [names add: (event at: #name). heard signal]].
[] forkNamed: 'newcomer'.
[names includes: 'newcomer'] whileFalse: [heard wait].
all close.
names last printNl.  "=> 'newcomer'"

([DTrace subscribe: 'gc_*,nope'] on: InvalidArgument do: #messageText) displayNl.
"=> no probe matches ""nope"". `spyglass probes` lists them"
([DTrace subscribe: 'gc_*' capacity: 0] on: InvalidArgument do: #messageText) displayNl.
"=> A capacity is 1 event or more, not 0"
([TraceSubscription new next] on: Error do: #messageText) displayNl.
"=> A subscription comes from DTrace subscribe:"
