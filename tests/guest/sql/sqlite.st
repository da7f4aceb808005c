textOf := [:block | (block on: Error do: [:error | error messageText]) displayNl].
db := Database open: ':memory:'.
db execute: 'create table parent (id integer primary key); create table child (parent references parent, amount numeric)'.

"It refuses what it would keep as something else."
textOf value: [db execute: 'insert into child values (1, 0)'].  "=> FOREIGN KEY constraint failed"
textOf value: [db query: 'select ?' with: {Float nan}].  "=> SQLite cannot keep a NaN, and would store NULL"
{2 ** 64. 1234567890.1234567s7} do: [:each | textOf value: [db execute: 'insert into child values (null, ?)' with: {each}]].
"=> SQLite keeps integers of 64 bits, and other numbers to 15 digits. Store a longer one as a String"
"=> SQLite keeps integers of 64 bits, and other numbers to 15 digits. Store a longer one as a String"

"When SQLite ends a transaction itself, what follows must not be committed on its own."
textOf value: [db transaction: [
    db execute: 'insert into parent values (1)'.
    [db execute: 'insert or rollback into parent values (1)'] on: ConstraintViolation do: [nil].
    db execute: 'insert into parent values (2)']].
"=> The transaction is over: the database has rolled it back, or a statement has ended it"
(db value: 'select count(*) from parent') printNl.  "=> 0"

"A statement that has been prepared follows its table."
db execute: 'insert into parent values (1)'.
3 timesRepeat: [db query: 'select * from parent'].
db execute: 'alter table parent add column isNew boolean default true'.
(db query: 'select * from parent') first printNl.  "=> a DatabaseRow(id: 1 isNew: true)"
(Json print: (db query: 'insert into parent values (2, false) returning id')) displayNl.  "=> [{""id"":2}]"

textOf value: [Database open: '/no/such/folder/a.db'].  "=> Cannot open /no/such/folder/a.db: unable to open database file"
textOf value: [Database open: 'mysql://me:secret@here/db'].  "=> A database is a path or a postgresql:// URL, not a mysql:// one"
textOf value: [Database open: 'postgresql://me:secret%@[here/db'].
"=> This PostgreSQL URL is malformed. Percent-encode any @, /, ? or % in its password"
