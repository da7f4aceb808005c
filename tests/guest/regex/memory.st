"Compiled patterns count against the heap's limit, and those that are dropped make room again."
"options: --max-heap 8M" "no stress: it fills the heap"

large := [:number | ('\w{1,20}' , number printString) asRegex].
kept := OrderedCollection new.
([1 to: 20 do: [:each | kept add: (large value: each)]. #fits]
    on: OutOfMemory do: [:error | kept := nil. #full]) printNl.  "=> #full"
((21 to: 30) allSatisfy: [:each | (large value: each) matches: 'été' , each printString]) printNl.
"=> true"

"Processes that want the same pattern together share one program."
done := Semaphore new.
programs := IdentitySet new.
5 timesRepeat: [
    [programs add: (RxProgram source: '\w{1,10}@' ignoreCase: false). done signal]
        forkAt: Processor activePriority + 1].
5 timesRepeat: [done wait].
programs size printNl.  "=> 1"
