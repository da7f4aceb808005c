"A suspended process lives while another holds it, however long the chain."
"no stress: it makes 100,000 processes"

count := 0.
last := nil.
100000 timesRepeat: [| held |
    held := last.
    last := [count := count + 1. held ifNotNil: [held resume]] newProcess priority: 50; yourself].
Smalltalk garbageCollect.
last resume.
count printNl.  "=> 100000"
