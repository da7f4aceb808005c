"Methods that are running, and blocks that exist, finish on the old code."

Smalltalk load: 'fixtures/Workshop.st'.
count := #global.
limit := #global.
Workshop during: [:shop |
    | worker gate block |
    shop run: 'Object subclass: Base [ | depth | probe: aBlock [ depth := 1. aBlock value. ^depth ] ]
    Base subclass: Worker [
        | count name |
        Step := 10.
        initialize [ count := 1. name := #ann ]
        work: gate [ gate wait. count := count + Step. ^{#old. count. name. limit. self version} ]
        counter [ ^[count := count + 1] ]
        version [ ^1 ]
    ]'.
    gate := Semaphore new.
    worker := Worker new.
    block := Worker new counter.
    [(worker work: gate) printNl] forkAt: 50.

    "count and Step are gone, name has moved, and limit is now an instance variable."
    (worker probe: [
        shop run: 'Object subclass: Worker [
            | limit name |
            work: gate [ ^{#new. count. name. limit} ]
            version [ ^2 ]
        ]'.
        Smalltalk garbageCollect]) printNl.  "=> 1"
    gate signal.  "=> #(#old 11 #ann #global 2)"
    (worker work: gate) printNl.  "=> #(#new #global #ann nil)"
    {block value. block value. count} printNl.  "=> #(2 3 #global)"

    "A method that has been through several versions still finds its variables."
    shop run: 'Object subclass: Worker [ | name | nameAfter: aBlock [ aBlock value. ^name ] ]'.
    (worker nameAfter: [
        #('a name' 'name b' 'c b name' 'a' 'a b') do: [:each |
            shop run: 'Object subclass: Worker [ | ' , each , ' | ]']]) printNl  "=> #ann"
]
