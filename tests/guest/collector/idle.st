"options: --virtual-clock"
"An idle VM goes on with a cycle, however near its next timer is."
1 to: 40 do: [:each |
    Smalltalk collectUntil: Smalltalk countAfterWholeCycle.
    (Delay forNanoseconds: each) wait].

count := Smalltalk fullGCCount.
Smalltalk collectUntil: count + 1.
1 seconds wait.
(Smalltalk fullGCCount > count) printNl. "=> true"
