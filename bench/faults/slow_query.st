"examples/links for bench/links, with a query that never ends on the same Database."
Smalltalk load: '../../examples/links/src'.

db := Database open: Smalltalk arguments first.
site := LinksSite on: db webhook: nil.
site startOn: 0 host: '127.0.0.1' shared: false.
[db value: 'with recursive c(n) as (select 1 union all select n + 1 from c) select count(*) from c'] spawn.
Transcript showCr: 'listening on ' , site url.
site wait
