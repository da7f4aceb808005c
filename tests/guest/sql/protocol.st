"What both engines do alike. tests/unit/services runs this on PostgreSQL too."
"no stress: it reads thousands of rows"
folder := (FileReference newTempFilePrefix: 'sql' suffix: '') ensureDelete; ensureCreateDirectory; yourself.
db := Database open: (Smalltalk os environment at: 'SPYGLASS_TEST_DATABASE' ifAbsent: [folder / 'test.db']) connections: 2.
failureOf := [:block | block on: DatabaseError , InvalidArgument do: [:error | error class]].
names := [(db query: 'select name from t order by id') collect: [:each | each at: #name]].

db execute: 'create table t (id integer primary key, name text unique); create table counter (n integer); -- two'.
(db execute: 'insert into t values (?, ?), (?, ''what?'') /* ? */' with: {1. 'x''); drop table t; --'. 2}) printNl.  "=> 2"
row := (db query: 'select id, name as Label from t where id = ?' with: {2}) first.
{row at: #Label. row at: 'id'. row at: 2. row at: #none ifAbsent: [0]. db value: 'select name from t where id = 9'} printNl.
"=> #('what?' 2 'what?' 0 nil)"
{db execute: 'create index by_name on t (name)'. db execute: 'delete from t'} printNl.  "=> #(0 2)"

({[db execute: 'selekt']. [db query: 'select ?']. [db query: 'select 1' with: {1}]. [db execute: 'select ?; select 2' with: {1}].
  [(db query: 'select 1 as a, 2 as a') first at: #a]. [db execute: 'begin']. [db execute: ' ']}
    collect: failureOf) asSet printNl.  "=> a Set(DatabaseError)"
({[db query: 'select ?' with: 'a']. [db query: 'select ?' with: {3 @ 4}]. [db query: 'select ?' with: {1 / 3}]} collect: failureOf) asSet printNl.
"=> a Set(InvalidArgument)"

"Types come back as they went in."
db execute: 'create table kinds (a bigint, b bigint, c double precision, d text, e text, f bytea, g bytea, h boolean, i boolean,
    j date, k time, l timestamptz, m timestamp, n uuid, o numeric(12, 2), p text)'.
moment := DateAndTime fromString: '2024-02-29T23:59:58.123456-05:00'.
values := {-1 << 63. 1 << 63 - 1. 0.1. 'é€😀'. '007'. #[0 255 39]. #[]. true. false.
    Date year: 2024 month: 2 day: 29. Time fromString: '13:05:07.25'. moment. moment. UUID new. 19.99s2. nil}.
db execute: 'insert into kinds values (' , (', ' join: (values collect: [:each | '?'])) , ')' with: values.
3 timesRepeat: [
    values with: (db query: 'select * from kinds') first values do: [:sent :got |
        (sent = got and: [sent class == got class]) ifFalse: [{sent. got} printNl]]].
(db value: 'select count(*) from kinds where l < ?' with: {moment + 1 milliSeconds}) printNl.  "=> 1"

"Any way out but the end rolls back."
add := [:id :name | db execute: 'insert into t values (?, ?)' with: {id. name}].
(db transaction: [add value: 1 value: 'kept'. names value]) printNl.  "=> #('kept')"
(failureOf value: [db transaction: [add value: 2 value: 'failed'; value: 3 value: 'kept']]) printNl.  "=> ConstraintViolation"
Object subclass: Leaver [ leave: db after: aBlock [ db transaction: [aBlock value. ^self] ] ]
Leaver new leave: db after: [add value: 4 value: 'left'].
db transaction: [
    add value: 5 value: 'outer'.
    failureOf value: [db transaction: [add value: 6 value: 'inner'; value: 7 value: 'kept']].
    db transaction: [add value: 8 value: 'after']].
names value printNl.  "=> #('kept' 'outer' 'after')"

"No other process sees a transaction or joins it, and one that is killed rolls back."
inside := Semaphore new.
doomed := [db transaction: [add value: 9 value: 'doomed'. inside signal. Process receive]] spawn.
inside wait.
names value size printNl.  "=> 3"
writer := [add value: 10 value: 'other'] spawn.
doomed exit: #kill; join.
writer join.
names value printNl.  "=> #('kept' 'outer' 'after' 'other')"

db execute: 'insert into counter values (0)'.
((1 to: 6) collect: [:each | [10 timesRepeat: [db transaction: [db execute: 'update counter set n = n + 1']]] spawn]) do: [:each | each join].
(db value: 'select n from counter') printNl.  "=> 60"

"Rows come as they are taken, and the block may use the database."
upTo := [:last | 'with recursive c(n) as (select 1 union all select n + 1 from c where n < ' , last printString , ') select n from c'].
sum := 0.
db query: (upTo value: 5000) do: [:each |
    sum := sum + each first.
    each first = 10 ifTrue: [db execute: 'update counter set n = 7'. sum := sum + (db value: 'select n from counter')]].
sum printNl.  "=> 12502507"
([db query: (upTo value: 2000000000) do: [:each | each first = 3000 ifTrue: [Error signal: 'enough']]]
    on: Error do: [:error | error messageText]) displayNl.  "=> enough"

"A slow query holds up only its process, and stops with it."
slow := 'select count(*) from (' , (upTo value: 2000000000) , ') as numbers'.
3 timesRepeat: [([db value: slow] valueWithin: 30 milliSeconds onTimeout: [db value: 'select n from counter']) printNl].
"=> 7"  "=> 7"  "=> 7"

"A handler of a failure may use the database."
([db execute: 'selekt'] on: DatabaseError do: [:error | db execute: 'update counter set n = 8'. db value: 'select n from counter']) printNl.  "=> 8"

db close.
(failureOf value: names) printNl.  "=> DatabaseError"
folder deleteAll
