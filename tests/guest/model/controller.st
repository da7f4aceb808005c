"The controller grows a pool, shrinks it slowly, sheds what no pool could serve, and knows when its
 model is wrong. In the advice-only mode it changes nothing."
"options: --virtual-clock"
"no stress: it serves thousands of requests"

random := Random seed: 1.
fresh := [:most |
    (Service named: #job workers: 2)
        on: #run do: [20 milliSeconds wait];
        workersBetween: 1 and: most;
        objectiveP95: 40 milliSeconds;
        start].
offer := [:rate :seconds |
    | end |
    end := Time nanosecondClock + (seconds * 1e9).
    [Time nanosecondClock < end] whileTrue: [
        [service cast: #run] on: ServiceOverloaded do: [].
        (Delay forSeconds: (1 - random next) ln negated / rate) wait]].

service := (fresh value: 32) adaptEvery: 1 second.
events := DTrace trace: 'model_adapt' during: [offer value: 300 value: 10].
(service workers between: 8 and: 11) printNl.  "=> true"
(#(service setting before) collect: [:each | events first at: each]) printNl.  "=> #('job' 'workers' 2)"
decision := service decisions reversed second.
{decision isByQueueLength. decision vms. decision predictedP95 < 40. decision observedP95 < 40} printNl.
"=> #(false 1 true true)"

"With the load gone, the pool stays large enough for it through two quiet periods."
2500 milliSeconds wait.
(service workers >= 7) printNl.  "=> true"
offer value: 10 value: 40.
(service workers < 5) printNl.  "=> true"
service stop.

"Four workers can serve 200 a second at most."
service := (fresh value: 4) adaptEvery: 1 second.
offer value: 400 value: 10.
decision := service decisions reversed second.
{service workers. service queueLimit < 8. decision observedP95 <= 42. decision vms between: 3 and: 4} printNl.
"=> #(4 true true true)"
service stopAdapting.
service queueLimit printNl.  "=> nil"
service stop.

service := (fresh value: 32) adviseEvery: 1 second.
offer value: 95 value: 10.
{service workers. service queueLimit. service decisions last workers > 2} printNl.  "=> #(2 nil true)"
service stop.

"The model takes arrivals to be random. These come forty at once, and need a far larger pool."
service := (fresh value: 64) adaptEvery: 1 second.
20 timesRepeat: [40 timesRepeat: [service cast: #run]. 1 second wait].
decision := service decisions reversed second.
{decision isByQueueLength. decision observedP95 < 61. service workers > 12} printNl.  "=> #(true true true)"
service stop.

count := service decisions size.
service stopAdapting; start.
3 seconds wait.
(service decisions size = count) printNl.  "=> true"
