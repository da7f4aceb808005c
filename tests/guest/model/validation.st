"Predictions that are frozen at 30% load hold the real VM's mean response time to within 10%."
"options: --virtual-clock --time-slice 10"
"no stress: it counts instructions as time"

random := Random seed: 5.
work := [:most | 1 to: (random nextInteger: most) do: [:each | each]].
lock := Mutex new.
db := (Service named: #db workers: 4)
    on: #query do: [work value: 4000. (Delay forMicroseconds: 5 + (random nextInteger: 20)) wait];
    start.
api := (Service named: #api workers: 16)
    on: #get do: [work value: 4000. db call: #query. lock critical: [work value: 1000]];
    start.

meanAt := [:rate :count |
    | due total calls |
    due := Time nanosecondClock.
    total := 0.
    calls := [(1 to: count) collect: [:each |
        | sent |
        sent := due := due - (1e9 / rate * (1 - random next) ln) rounded.
        (Delay forNanoseconds: due - Time nanosecondClock) wait.
        [api call: #get. total := Time nanosecondClock - sent + total] fork]] valueAt: 50.
    calls do: [:each | each join].
    total / count / 1e6].

modelAt := [:rate :count | PerformanceModel extractDuring: [meanAt value: rate value: count]].
busyOf := [:model | ((((Json parse: model json) at: 'hosts') at: 'a') at: 'observed') at: 'utilization'].
full := 10000 / (busyOf value: (modelAt value: 10000 value: 500)).
model := modelAt value: 0.3 * full value: 3000.
predict := [:share :workers |
    | prediction |
    prediction := ((model with: 'workload.0.rate' setTo: share * full) with: 'services.db.workers' setTo: workers) predict.
    {share. workers. ((prediction at: 'operations') at: 'api.get') at: 'mean_ms'}].

{predict value: 0.5 value: 4. predict value: 0.7 value: 4. predict value: 0.5 value: 2} do: [:case |
    | measured |
    db workers: case second.
    measured := meanAt value: case first * full value: 10000.
    (((case last / measured) between: 0.9 and: 1.1) ifTrue: [#holds] ifFalse: [{case. measured}]) printNl].
"=> #holds"
"=> #holds"
"=> #holds"
