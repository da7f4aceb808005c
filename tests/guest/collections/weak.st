Object subclass: Resource [
    | log |
    log: aCollection [ log := aCollection ]
    finalize [ log add: #finalized ]
]

collect := [Smalltalk garbageCollect. Processor yield].
kept := 'kept' copy.

array := WeakArray new: 3.
set := WeakSet new.
byKey := WeakKeyDictionary new.
byValue := WeakValueDictionary new.
[
    array at: 1 put: kept; at: 2 put: Object new; at: 3 put: 7.
    1 to: 20 do: [:i | | key |
        key := Object new.
        set add: key.
        byKey at: key put: {key}.
        byValue at: i put: Object new].
    set add: kept.
    byKey at: kept put: 'value' copy.
    byValue at: #kept put: kept
] value.
"A key lives on until its entry has been mourned, so the set loses it one collection later."
collect value; value.

array printNl.  "=> a WeakArray('kept' nil 7)"
{set size. set includes: 'kept'} printNl.  "=> #(1 true)"
byKey printNl.  "=> a WeakKeyDictionary('kept'->'value' )"
byValue printNl.  "=> a WeakValueDictionary(#kept->'kept' )"
{byValue includesKey: 1. byValue at: 1 ifAbsentPut: [2]} printNl.  "=> #(false 2)"
(byKey copy removeKey: kept; size) printNl.  "=> 0"
byKey size printNl.  "=> 1"

"Each finalizer runs once, and only for an object that is gone."
log := OrderedCollection new.
registry := FinalizationRegistry new.
[
    registry add: (Resource new log: log); add: kept finalizer: (Resource new log: log).
    registry remove: (registry add: (Resource new log: log)).
    Object new toFinalizeSend: #add: to: log with: #sent
] value.
collect value; value.
log sorted printNl.  "=> an OrderedCollection(#finalized #sent)"
{registry size. kept} printNl.  "=> #(1 'kept')"
