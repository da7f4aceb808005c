"options: --virtual-clock"
"no stress: it spins for many time slices"
spin := [:milliseconds | | end | end := Time nanosecondClock + (milliseconds * 1000000).
    [Time nanosecondClock < end] whileTrue].

"Spawned equals share the processor evenly, even under a timer that keeps preempting them."
counts := Array new: 4 withAll: 0.
ticker := [[(Delay forMicroseconds: 300) wait] repeat] forkAt: 60.
spinners := (1 to: 4) collect: [:index | [[counts at: index put: (counts at: index) + 1] repeat] spawn].
(Delay forMilliseconds: 100) wait.
spinners do: [:each | each terminate].
ticker terminate.
(counts min / counts max > 0.8) printNl.  "=> true"

"A forked process is not sliced, and nor is an atomic method."
log := OrderedCollection new.
{[spin value: 5. log add: #forked] fork. [log add: #next] spawn} do: #join.
{[[spin value: 5. log add: #atomic] valueUnpreemptively] spawn. [log add: #next] spawn} do: #join.
{[spin value: 5. log add: #spawned] spawn. [log add: #next] fork} do: #join.
log asArray printNl.  "=> #(#forked #next #atomic #next #next #spawned)"

"A slice never goes to a lower priority."
log := OrderedCollection new.
{[log add: #low] spawnAt: 20. [spin value: 5. log add: #high] spawnAt: 30} do: #join.
log asArray printNl.  "=> #(#high #low)"
([] spawnNamed: 'worker') name displayNl.  "=> worker"
